"""Start the installed `printkit web`, and fetch each of its screens with all that they load."""

import re
import subprocess
import sys
from html import unescape
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

_LINKS = re.compile(r'(?:src|href)="(/[^"]*)"|from "(\./[^"]+)"|url\((/[^)]+)\)')


def main() -> None:
    command = [sys.executable, "-m", "printkit", "web", "war", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address, opener = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            wanted = [address, f"{address}kits/war.toml/preview"]
            for page in wanted:
                text = opener.open(page).read().decode(errors="replace")
                links = {urljoin(page, unescape("".join(found))) for found in _LINKS.findall(text)}
                wanted += sorted(link for link in links - {*wanted} if link.startswith(address))
        finally:
            server.terminate()
    print(f"The page served {len(wanted)} files.")


if __name__ == "__main__":
    main()
