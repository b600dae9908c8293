import json, pathlib, re, subprocess, sys, tempfile

SAMPLE: str = "numtac boards --mode classic --finished --count 40 --seed 1 --json"
wrong: int = 0
with tempfile.TemporaryDirectory() as folder:
    file: pathlib.Path = pathlib.Path(folder, "board.txt")
    for board in map(json.loads, subprocess.check_output(SAMPLE.split()).splitlines()):
        file.write_text("\n".join(board["rows"]) + "\n")
        try:
            output = subprocess.check_output([*sys.argv[1:], file], errors="replace", timeout=5)
        except subprocess.SubprocessError:
            output = ""
        if re.findall("X wins|O wins|draw", output) != [board["verdict"]]:
            wrong += 1
            print(board["rows"], "should give", board["verdict"], board["traps"], flush=True)
sys.exit(f"{wrong} of 40 wrong" if wrong else 0)
