from rich import box
from rich.table import Table
from rich.text import Text


def table(*headers: str, show_header: bool = True) -> Table:
    result = Table(box=box.SIMPLE_HEAD if show_header else box.SIMPLE, show_header=show_header)
    for header in headers:
        result.add_column(Text(header))
    return result
