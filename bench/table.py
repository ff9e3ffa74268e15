"""Markdown tables, printed a row at a time."""


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def rounded(value: float, figures: int = 3) -> str:
    short = float(f"{value:.{figures}g}")
    return f"{short:,.0f}" if short >= 100 else f"{short:g}"


def duration(seconds: float, figures: int = 3) -> str:
    for unit, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if abs(seconds) >= size:
            return f"{rounded(seconds / size, figures)} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def begin_comparison() -> None:
    heading("job", "gridsmith", "peer or baseline", "its time", "ratio", "note")


def section(title: str) -> None:
    row(f"**{title}**", *[""] * 5)


def versus(job: str, ours: float, theirs: dict[str, float], count: int = 1, note: str = "") -> None:
    """Against the fastest of them. Each took its seconds for `count` puzzles."""
    if not theirs:
        row(job, duration(ours / count), "-", "-", "-", note)
        return
    peer = min(theirs, key=theirs.__getitem__)
    row(job, duration(ours / count), peer, duration(theirs[peer] / count),
        f"{rounded(theirs[peer] / ours, 2)}×", note)
