"""Runs a student's file, statement by statement, so that its own tests cannot cost it any marks."""

from __future__ import annotations
import __future__

import _ast
import os
import sys

from .progress import Halts, Progress
from .surroundings import TERMINAL, describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# After this many statements have hung, only definitions are run. Anything else may hang as well.
MOST_HALTS = 2
DEFINITIONS = (_ast.Import, _ast.ImportFrom, _ast.FunctionDef, _ast.ClassDef, _ast.Assign)
MOST_SYNTAX_ERRORS = 20


class LoadError(Exception):
    """Why a file has no class to check."""


def load(
    path: str, names: tuple[str, ...], progress: Progress, halts: Halts
) -> tuple[ModuleType, list[str]]:
    """Returns the module, which has a class of one of these `names`, and why parts were left out."""
    module = type(sys)(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)
    sys.argv = [path]
    folder = os.getcwd()

    def has_the_class() -> bool:
        return any(isinstance(vars(module).get(name), type) for name in names)

    statements, syntax_error = parse(path)
    warnings = []
    flags = 0
    for statement in statements:
        line = statement.lineno
        problem = None
        if line in halts.statements:
            problem = halts.statements[line]
        elif sum(halted < line for halted in halts.statements) >= MOST_HALTS and not isinstance(
            statement, DEFINITIONS
        ):
            problem = f"it was not run, since {MOST_HALTS} statements before it did not end"
        else:
            progress.note(f"load {line}")
            TERMINAL.clear()
            try:
                code = compile(_ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, vars(module))
            except BaseException as error:
                problem = describe(error, path)
        if problem and not has_the_class():
            raise LoadError(f"it does not load: {problem}")
        if problem:
            warnings.append(f"the statement on line {line} was left unfinished: {problem}")

    if syntax_error and not has_the_class():
        raise LoadError(f"it does not load: {syntax_error}")
    if not has_the_class():
        wanted = f"{', '.join(names[:-1])} or {names[-1]}"
        raise LoadError(f'it has no class {wanted} outside any `if __name__ == "__main__":`')
    if syntax_error:
        warnings.append(f"a statement was left out: {syntax_error}")
    os.chdir(folder)
    TERMINAL.connect()
    return module, warnings


def parse(path: str) -> tuple[list[_ast.stmt], str | None]:
    """Returns the statements that are Python, and the error in the first one that is not."""
    with open(path, "rb") as file:
        lines = file.read().splitlines(keepends=True)
    first_error = None
    for _ in range(MOST_SYNTAX_ERRORS):
        try:
            tree = compile(b"".join(lines), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
            assert isinstance(tree, _ast.Module)
            return tree.body, first_error
        except (SyntaxError, ValueError) as error:
            first_error = first_error or describe(error, path)
            line = getattr(error, "lineno", None) or 1
            # A block without a body shows only on the line after it.
            is_earlier = "expected an indented block" in str(error) and line > 1
            blank_the_statement(lines, line - 2 if is_earlier else line - 1)
    return [], first_error


def blank_the_statement(lines: list[bytes], at: int) -> None:
    """Empties the lines of the outermost statement that the line with the index `at` is in."""
    starts = [index for index, line in enumerate(lines) if line[:1] not in b"# \t\r\n"]
    start = max((index for index in starts if index <= at), default=0)
    end = min((index for index in starts if index > at), default=len(lines))
    lines[start:end] = [b"\n"] * (end - start)
