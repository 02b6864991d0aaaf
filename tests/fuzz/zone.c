/* Any zone file gives changes in order, or an error. */
#include "gradebook/import/time/zone.h"
#include "fuzz/fuzz.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    (void)choice;
    Buffer found = buffer_new(work);
    if (!zone_read(work, text, &found)) return;

    const ZoneChange *changes = found.data;
    assert(found.size && changes[0].at == 0);
    for (size_t i = 1; i < found.size / sizeof *changes; i++)
        assert(changes[i].at > changes[i - 1].at && changes[i].offset != changes[i - 1].offset);
}
