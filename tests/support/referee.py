"""The rules of both games, written again without any of the programs' code."""
import collections
import csv
import io
import re
from fractions import Fraction


def points_for(numbers, factor):
    """One round's points, from each player's list of numbers."""
    played = [number for own in numbers.values() for number in own]
    points = dict.fromkeys(numbers, 0)
    players = sum(1 for own in numbers.values() if own)
    if players < 2:
        return points
    golden = sum(played) / len(played) * factor
    distances = [abs(number - golden) for number in played]
    closest, farthest = min(distances), max(distances)
    for player, own in numbers.items():
        mine = {abs(number - golden) for number in own}
        points[player] = (players if closest in mine else 0) - (2 if farthest in mine and farthest > closest else 0)
    return points


def read_rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def confirmed_totals(rows, factor=Fraction(309, 500)):
    """Each player's final total in one game's export. Raises if a total on the way differs from the rules'."""
    rounds = collections.defaultdict(list)
    for row in rows:
        rounds[int(row["round"])].append(row)
    totals = collections.defaultdict(int)
    for _, lines in sorted(rounds.items()):
        numbers = {row["player"]: [] for row in lines}
        for row in lines:
            if row["number_exact"]:
                numbers[row["player"]].append(Fraction(row["number_exact"]))
        for player, points in points_for(numbers, factor).items():
            totals[player] += points
        for row in lines:
            if int(row["total"]) != totals[row["player"]]:
                raise AssertionError(f"{row} should total {totals[row['player']]}")
    return dict(totals)


def split_moves(pos):
    return re.findall(r"[a-y]\d+", pos)


def freestyle_result(moves, size):
    """black, white, draw or unfinished, where black began. Raises on an illegal move."""
    board = {}
    result = "unfinished"
    for number, move in enumerate(moves):
        x, y, colour = ord(move[0]) - ord("a"), int(move[1:]) - 1, ("black", "white")[number % 2]
        if result != "unfinished" or (x, y) in board or not (0 <= x < size and 0 <= y < size):
            raise AssertionError(f"move {number + 1} of {moves} is illegal")
        board[x, y] = colour
        for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
            if "x" * 5 in "".join("x" if board.get((x + i * dx, y + i * dy)) == colour else "." for i in range(-4, 5)):
                result = colour
    return "draw" if result == "unfinished" and len(board) == size * size else result
