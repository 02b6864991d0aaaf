"""Writes SQL that reads local times in many zones, and the instants that Python gives for them."""

import sys
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo, available_timezones

# North and south; half an hour of summer time; a summer time that is negative; switches at 24:00,
# at 26:00 and before midnight; a day that was skipped; rules that ended; and none at all.
ZONES = """America/New_York Europe/Berlin Australia/Sydney Australia/Lord_Howe Europe/Dublin
    America/Santiago Asia/Jerusalem America/Nuuk Pacific/Apia Africa/Casablanca America/Sao_Paulo
    Asia/Seoul Asia/Kathmandu Pacific/Chatham Etc/GMT+5 UTC""".split()
YEARS = (1988, 2011, 2026, 2037, 2038, 2100, 2199)


def local_times(zone):
    """New Year's noon, and every half hour of the days round each change of offset."""
    for year in YEARS:
        day = datetime(year, 1, 1, 12)
        yield day
        while day < datetime(year, 12, 31):
            if zone.utcoffset(day) != zone.utcoffset(day + timedelta(1)):
                yield from (day + timedelta(minutes=30 * i) for i in range(49))
            day += timedelta(1)


def main(script_path, expected_path, which="some"):
    names = sorted(available_timezones() - {"localtime"}) if which == "all" else ZONES
    with open(script_path, "w") as script, open(expected_path, "w") as expected:
        print("CREATE TEMP TABLE quiet AS SELECT gradebook_init();", file=script)
        for name in names:
            zone = ZoneInfo(name)
            times = sorted(set(local_times(zone)))
            rows = ", ".join(f"('{time}', '{time}')" for time in times)
            print(
                f"UPDATE gradebook_setting SET value = '{name}' WHERE key = 'time_zone';",
                "DELETE FROM gradebook_assignment; INSERT INTO quiet SELECT gradebook_grade();",
                f"INSERT INTO gradebook_assignment (id, due_at) VALUES {rows};",
                f"SELECT '{name}', due_at, datetime(instant) FROM gradebook_deadline ORDER BY 2;",
                file=script,
            )
            for time in times:
                instant = time.replace(tzinfo=zone).astimezone(timezone.utc)
                print(f"{name}|{time}|{instant:%Y-%m-%d %H:%M:%S}", file=expected)


if __name__ == "__main__":
    main(*sys.argv[1:])
