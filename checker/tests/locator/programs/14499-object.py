# An object, a map in a dictionary, places from 1, and all output at the end.
import sys


class Cube:
    def __init__(self, row, column):
        self.at = (row + 1, column + 1)
        self.top = self.bottom = self.front = self.back = self.left = self.right = 0

    def roll(self, command):
        top, bottom = self.top, self.bottom
        if command == "1":
            self.top, self.bottom, self.right, self.left = self.left, self.right, top, bottom
        if command == "2":
            self.top, self.bottom, self.left, self.right = self.right, self.left, top, bottom
        if command == "3":
            self.top, self.bottom, self.back, self.front = self.front, self.back, top, bottom
        if command == "4":
            self.top, self.bottom, self.front, self.back = self.back, self.front, top, bottom


def main():
    head, *rows, commands = [line.split() for line in sys.stdin]
    cells = {(r, c): int(value) for r, row in enumerate(rows, 1) for c, value in enumerate(row, 1)}
    cube = Cube(int(head[2]), int(head[3]))
    ways = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}
    tops = []
    for command in commands:
        ahead = (cube.at[0] + ways[command][0], cube.at[1] + ways[command][1])
        if ahead in cells:
            cube.at = ahead
            cube.roll(command)
            if cells[ahead]:
                cube.bottom, cells[ahead] = cells[ahead], 0
            else:
                cells[ahead] = cube.bottom
            tops.append(cube.top)
    print(*tops, sep="\n")


main()
