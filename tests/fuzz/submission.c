/* Any submission gets a verdict and a picture, and none beats the solver. */
#include "core/draw/scene.h"
#include "core/verdict/grade.h"
#include "fuzz/fuzz.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    Problem problem;
    Grade grade;
    Scene scene;
    Buffer picture = buffer_new(work);
    problem_read(work, chosen_puzzle(choice), span_of(choice % 2 ? "C../.*./..C" : "XGT/TTT/GGY"),
                 choice / 2 % 4, &problem);
    const bool succeeds =
        unicode_decode(work, &text) &&
        grade_submission(work, &problem, number_as_typed(work, text), NOT_SOLVED, &grade) &&
        scene_build(work, &problem, &text, &scene) && scene_draw_text(&scene, &picture) &&
        scene_draw_svg(&scene, &picture);
    assert(succeeds && grade.verdict != JUDGE_ERROR);
    if (grade.verdict != CORRECT) check_message(grade_hint(NULL, &grade).text);
}
