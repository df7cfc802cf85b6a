"""A Golden Point bot that expects G to be the median of the last five.

Try it: goldstone-bot arena --exec "python3 golden_bot.py"
"""
import json
import random
import statistics
import sys

golden_points = []
for line in sys.stdin:
    turn = json.loads(line)
    random.seed(turn["seed"] + turn["round"])
    golden_points += [result["golden_point"] for result in turn["results"]]

    guess = statistics.median(golden_points[-5:] or [50 * turn["factor"]])
    numbers = [guess * random.uniform(0.9, 1) for _ in range(turn["slots"])]
    numbers = [min(max(number, 1e-300), 99.99) for number in numbers]

    # Without flush, the answer would wait in Python's buffer.
    print(json.dumps({"numbers": numbers}), flush=True)
