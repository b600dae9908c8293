import json, re, subprocess, sys

SAMPLE: str = "numtac boards --finished --count 40 --seed 1 --json"
wrong: int = 0
for board in map(json.loads, subprocess.check_output(SAMPLE.split()).splitlines()):
    answers: str = "\n".join(re.findall(r"\d", board["record"])) + "\nN\n"
    try:
        output = subprocess.check_output(sys.argv[1:], input=answers, errors="replace", timeout=5)
    except subprocess.SubprocessError:
        output = ""
    output = re.sub(r" +\n", "\n", output)
    result: str = f"{board['verdict']}. Congrats!" if board["winner"] else "It's a tie."
    results: list[str] = re.findall("Player . wins. Congrats!|It's a tie.", output)
    if results != [result] or f"{board['drawing']}\n{result}" not in output:
        wrong += 1
        print(board["record"], "should end with", result, board["traps"], flush=True)
sys.exit(f"{wrong} of 40 wrong" if wrong else 0)
