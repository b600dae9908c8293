import json, sys

for line in sys.stdin:
    moves: list[dict[str, object]] = json.loads(line)["moves"]
    print(json.dumps(moves[0]), flush=True)
