use dice_engine::Motion::*;
use dice_engine::{Die, Motion};
use proptest::prelude::*;

use crate::seeded;

const START: Die = Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 };
const MOTIONS: [Motion; 6] = [North, East, South, West, Clockwise, Anticlockwise];

fn after(die: Die, motions: &[Motion]) -> Die {
    motions.iter().fold(die, |die, &motion| die.moved(motion))
}

fn dice() -> impl Strategy<Value = Die> {
    prop::collection::vec(prop::sample::select(&MOTIONS[..]), 0..12)
        .prop_map(|path| after(START, &path))
}

#[test]
fn rolling_east_takes_the_top_to_the_east() {
    assert_eq!(START.moved(East), Die { top: 4, east: 1, bottom: 3, west: 6, ..START });
}

#[test]
fn there_are_24_ways_to_stand() {
    let mut found = vec![START];
    let mut next = 0;
    while let Some(&die) = found.get(next) {
        for moved in MOTIONS.map(|motion| die.moved(motion)) {
            if !found.contains(&moved) {
                found.push(moved);
            }
        }
        next += 1;
    }
    assert_eq!(found.len(), 24);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn four_quarters_or_there_and_back_change_nothing(die in dice()) {
        for (there, back) in [(North, South), (East, West), (Clockwise, Anticlockwise)] {
            prop_assert_eq!(after(die, &[there; 4]), die);
            prop_assert_eq!(after(die, &[there, back]), die);
        }
    }

    #[test]
    fn opposite_faces_stay_opposite(die in dice()) {
        prop_assert_eq!([die.top + die.bottom, die.north + die.south, die.east + die.west], [7; 3]);
    }

    #[test]
    fn a_clockwise_spin_takes_north_to_east(die in dice()) {
        prop_assert_eq!((die.moved(Clockwise).east, die.moved(Clockwise).top), (die.north, die.top));
    }
}
