import json, pathlib, re, subprocess, sys, tempfile

SAMPLE: str = "numtac boards --mode classic --finished --count 40 --seed 1 --json"
wrong: int = 0
with tempfile.TemporaryDirectory() as folder:
    file: pathlib.Path = pathlib.Path(folder, "board.txt")
    for board in map(json.loads, subprocess.check_output(SAMPLE.split()).splitlines()):
        file.write_text("\n".join(board["rows"]) + "\n")
        run = subprocess.run([*sys.argv[1:], file], stdout=subprocess.PIPE, text=True, timeout=10)
        if run.returncode or re.findall("X wins|O wins|draw", run.stdout) != [board["verdict"]]:
            wrong += 1
            print(board["rows"], "should give", board["verdict"], board["traps"])
sys.exit(f"{wrong} of 40 wrong" if wrong else 0)
