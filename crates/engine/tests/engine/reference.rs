//! Plain solutions, written as a contestant would and sharing nothing with the engine.

/// Row, column, faces as top, bottom, north, south, east, west, and the map or total.
pub type Snapshot<T> = (i32, i32, [u8; 6], T);

pub fn numbers(text: &str) -> Vec<Vec<usize>> {
    text.lines().map(|line| line.split_whitespace().map(|n| n.parse().unwrap()).collect()).collect()
}

fn roll([top, bottom, north, south, east, west]: [u8; 6], step: (i32, i32)) -> [u8; 6] {
    match step {
        (0, 1) => [west, east, north, south, top, bottom],
        (0, -1) => [east, west, north, south, bottom, top],
        (-1, 0) => [south, north, top, bottom, east, west],
        _ => [north, south, bottom, top, east, west],
    }
}

pub fn copying(text: &str) -> (String, Vec<Snapshot<Vec<u8>>>) {
    let lines = numbers(text);
    let (n, m) = (lines[0][0] as i32, lines[0][1] as i32);
    let (mut x, mut y, mut die) = (lines[0][2] as i32, lines[0][3] as i32, [0; 6]);
    let mut map: Vec<u8> = lines[1..=n as usize].concat().iter().map(|&v| v as u8).collect();
    let (mut output, mut states) = (Vec::new(), vec![(x, y, die, map.clone())]);
    for &command in &lines[n as usize + 1] {
        let (dx, dy) = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1];
        if (0..n).contains(&(x + dx)) && (0..m).contains(&(y + dy)) {
            (x, y, die) = (x + dx, y + dy, roll(die, (dx, dy)));
            let cell = &mut map[(x * m + y) as usize];
            if *cell == 0 {
                *cell = die[1];
            } else {
                die[1] = std::mem::take(cell);
            }
            output.push(die[0].to_string());
        }
        states.push((x, y, die, map.clone()));
    }
    (output.join("\n"), states)
}

pub fn region(map: &[Vec<usize>], x: usize, y: usize) -> Vec<(usize, usize)> {
    let mut found = vec![(x, y)];
    let mut next = 0;
    while let Some(&(a, b)) = found.get(next) {
        for (c, d) in [(a + 1, b), (a.wrapping_sub(1), b), (a, b + 1), (a, b.wrapping_sub(1))] {
            if map.get(c).and_then(|row| row.get(d)) == Some(&map[x][y]) && !found.contains(&(c, d))
            {
                found.push((c, d));
            }
        }
        next += 1;
    }
    found
}

/// Each snapshot holds the total and the heading.
pub fn scoring(text: &str) -> Vec<Snapshot<(usize, (i32, i32))>> {
    let lines = numbers(text);
    let map = &lines[1..];
    let mut die = if lines[0].len() == 2 { [1, 6, 5, 2, 3, 4] } else { [1, 6, 2, 5, 3, 4] };
    let (mut x, mut y, mut dx, mut dy, mut total) = (0, 0, 0, 1, 0);
    let mut states = vec![(x, y, die, (total, (dx, dy)))];
    for _ in 0..*lines[0].last().unwrap() {
        if !(0..map.len() as i32).contains(&(x + dx))
            || !(0..map[0].len() as i32).contains(&(y + dy))
        {
            (dx, dy) = (-dx, -dy);
        }
        (x, y, die) = (x + dx, y + dy, roll(die, (dx, dy)));
        let cell = map[x as usize][y as usize];
        total += cell * region(map, x as usize, y as usize).len();
        if usize::from(die[1]) > cell {
            (dx, dy) = (dy, -dx);
        } else if usize::from(die[1]) < cell {
            (dx, dy) = (-dy, dx);
        }
        states.push((x, y, die, (total, (dx, dy))));
    }
    states
}

const OPPOSITE: [usize; 6] = [5, 3, 4, 1, 2, 0];

/// The running sums of the tower with this first bottom.
pub fn tower(text: &str, mut bottom: usize) -> Vec<usize> {
    let mut sums = vec![0];
    for die in &numbers(text)[1..] {
        let top = die[OPPOSITE[die.iter().position(|&v| v == bottom).unwrap()]];
        sums.push(
            sums.last().unwrap() + die.iter().filter(|&&v| v != bottom && v != top).max().unwrap(),
        );
        bottom = top;
    }
    sums
}

/// Tries every way up and every side of every die.
pub fn stacking_by_brute_force(dice: &[Vec<usize>], below: Option<usize>) -> usize {
    let Some((die, rest)) = dice.split_first() else { return 0 };
    let mut best = 0;
    for down in (0..6).filter(|&down| below.is_none_or(|top| top == die[down])) {
        for side in (0..6).filter(|&side| side != down && side != OPPOSITE[down]) {
            best = best.max(die[side] + stacking_by_brute_force(rest, Some(die[OPPOSITE[down]])));
        }
    }
    best
}
