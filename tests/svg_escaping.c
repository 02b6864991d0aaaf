/* No caption has markup in it today, but a new puzzle's might. */
#include "draw/scene.h"
#include "support/core.h"
#include "support/tap.h"

int main(void) {
    Work work;
    Problem problem;
    Scene scene;
    work_begin(&work, malloc_host(CPU_PORTABLE));
    Buffer svg = buffer_new(&work);
    problem_read(&work, &laser_puzzle, span_of("CC"), 0, &problem);
    scene_build(&work, &problem, NULL, &scene);
    memcpy(scene.caption, "<a>&", sizeof "<a>&");
    EXPECT(scene_draw_svg(&scene, &svg) && buffer_add_char(&svg, '\0') &&
               strstr(svg.data, ">&#60;a&#62;&#38;<"),
           "not escaped");
    work_end(&work);
    tap_report("a caption is escaped");
    return tap_finish();
}
