"""What a backup of a championship costs the server and a typist.

python -m tests.benchmarks.backups
"""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.benchmarks.harness import Client, percentile, report, save_foot, simulated, timed


def main():
    with simulated(751, 15) as event:
        file = event.product.home.with_name("backup.skatclub")
        print("backup: {:.1f} s, {:.0f} MB of memory".format(*event.command("backup", file)))
        print(f"file: {file.stat().st_size / 1e6:.1f} MB")
        print("restore: {:.1f} s, {:.0f} MB of memory".format(*event.command("restore", file)))
        event.serve()
        event.add_series(16)
        table, size, first, _code = event.sheets(16)[0]
        versions, director = count(first), Client(event.port, event.desk.cookies)

        def one_save():
            time.sleep(0.05)
            version = next(versions)
            return timed(save_foot, event.desk, 16, table, size, version, 400 + version % 2)

        time.sleep(6)
        director.post("/backups/make/")  # it waits for the automatic one, and the next is minutes away
        alone, during = [one_save() for _save in range(40)], []
        with ThreadPoolExecutor(1) as pool:
            backup = pool.submit(director.post, "/backups/make/")
            while not backup.done():
                during.append(one_save())
            backup.result()
        for name, times in (("without a backup", alone), ("during a backup", during)):
            figures = f"median {percentile(times, 0.5):.0f} ms, slowest {max(times):.0f} ms"
            print(f"a sheet and its next page, {name}: {figures}, of {len(times)}")
        report("Server memory", event.megabytes(), "MB", 250)


if __name__ == "__main__":
    main()
