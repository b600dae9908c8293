import json, re, subprocess, sys

SAMPLE: str = "numtac boards --finished --count 40 --seed 1 --json"
wrong: int = 0
for board in map(json.loads, subprocess.check_output(SAMPLE.split()).splitlines()):
    answers: str = "\n".join(re.findall(r"\d", board["record"])) + "\nN\n"
    run = subprocess.run(sys.argv[1:], input=answers, stdout=subprocess.PIPE, text=True, timeout=10)
    result: str = f"{board['verdict']}. Congrats!" if board["winner"] else "It's a tie."
    output: str = re.sub(r" +\n", "\n", run.stdout)
    results: list[str] = re.findall("Player . wins. Congrats!|It's a tie.", output)
    if run.returncode or results != [result] or f"{board['drawing']}\n{result}" not in output:
        wrong += 1
        print(board["record"], "should end with", result, board["traps"])
sys.exit(f"{wrong} of 40 wrong" if wrong else 0)
