/* Any zone file gives changes in order, or an error. */
#include "gradebook/import/time/zone.h"
#include "fuzz/fuzz.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    (void)choice;
    ZoneChanges found = {.work = work};
    if (!zone_read(work, text, &found)) return;

    const ZoneChange *changes = found.each;
    assert(found.count && changes[0].at == 0);
    for (int i = 1; i < found.count; i++)
        assert(changes[i].at > changes[i - 1].at && changes[i].offset != changes[i - 1].offset);
}
