"""Take out of the 80-region collection one copy of a permanent whose every copy was dealt."""

import csv
import json
from collections import Counter
from pathlib import Path

if __name__ == "__main__":
    regions = json.loads(Path("out/manifest.json").read_bytes())["game"]["regions"]
    dealt = sum((Counter(region["deck"]) for region in regions), Counter())
    head, *rows = csv.reader(Path("box-80.csv").read_text(encoding="utf-8").splitlines())
    lost = next(row for row in rows if dealt[row[1]] == int(row[0]))
    lost[0] = str(int(lost[0]) - 1)
    with Path("box-80.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([head, *rows])
