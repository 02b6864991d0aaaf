/* Every field and every heading that means it. The lists are patterns, as in csv/pattern.h. */
#include "gradebook/import/csv/fields.h"

#include "core/base/bits.h"

const Field fields[FIELDS] = {
    [FIELD_STUDENT] = {"student", OF_PEOPLE | OF_PUZZLES | OF_PATHS, OF_PATHS, .reading = READ_ID,
                       .headings = "student id|student number|student no|학번",
                       .fallbacks =
                           "sis user id|student sis id|sis id|org defined id|id number|sid|"
                           "student #|student uin|university id|matric no|matric number|"
                           "matriculation number|matrikelnummer|roll no|roll number|"
                           "registration number|reg no|enrollment number|学籍番号|学号|"
                           "roster identifier|identifier|student id*|student number*|학번*|"
                           "*your student id*|*your student number*|student"},
    [FIELD_USERNAME] =
        {"username", OF_PEOPLE, .reading = READ_ID,
         .fallbacks = "username|sis login id|login id|login|netid|github username|사용자 이름|"
                      "nombre de usuario|nom d'utilisateur|nutzername|nome de usuário|"
                      "nome utente|ユーザー名"},
    [FIELD_EMAIL] = {"email", OF_PEOPLE, .reading = READ_ID,
                     .fallbacks =
                         "email address|email|student email|이메일 주소|이메일|전자 메일|"
                         "adresse email|adresse de messagerie|email adresse|"
                         "dirección de correo electrónico|correo electrónico|endereço de email|"
                         "メールアドレス"},
    [FIELD_SYSTEM_ID] = {"system_id", OF_PEOPLE, .reading = READ_ID, .fallbacks = "user id|id %"},
    [FIELD_NAME] = {"name", OF_PEOPLE, .reading = READ_TRIMMED,
                    .fallbacks =
                        "name|student name|full name|user full name|이름|성명|nombre|nom|student|"
                        "your name*|what is your name*"},
    [FIELD_FIRST_NAME] = {"first_name", OF_PEOPLE, .reading = READ_TRIMMED,
                          .fallbacks = "first name|given name|forename"},
    [FIELD_LAST_NAME] = {"last_name", OF_PEOPLE, .reading = READ_TRIMMED,
                         .fallbacks = "last name|surname|family name"},
    [FIELD_ROLE] = {"role", OF_STUDENTS, .reading = READ_TRIMMED,
                    .fallbacks = "role|roles|course role|역할"},

    [FIELD_ID] = {"id", OF_ASSIGNMENTS | OF_TASKS | OF_ALIASES,
                  OF_ASSIGNMENTS | OF_TASKS | OF_ALIASES, READ_ID, .headings = "id"},
    [FIELD_ASSIGNMENT] = {"assignment", OF_TASKS | OF_EXCEPTIONS, OF_EXCEPTIONS, READ_ID,
                          .headings = "assignment|assignment id", .fallbacks = "assignment name"},
    [FIELD_DUE_AT] = {"due_at", OF_ASSIGNMENTS | OF_EXERCISES | OF_EXTENSIONS, OF_EXTENSIONS,
                      READ_TRIMMED, .headings = "due at|due|due date|deadline",
                      .fallbacks =
                          "due date/time|due date time|due date and time|due on|due by|"
                          "new due date|new deadline|extended to|extension|마감|마감일|due date (*|"
                          "deadline (*"},
    [FIELD_POLICY] = {"policy", OF_ASSIGNMENTS, .reading = READ_POLICY, .headings = "policy"},
    [FIELD_GRACE_MINUTES] = {"grace_minutes", OF_ASSIGNMENTS, .reading = READ_AMOUNT,
                             .headings = "grace minutes"},
    [FIELD_LATE_PENALTY] = {"late_penalty", OF_ASSIGNMENTS, .reading = READ_SHARE,
                            .headings = "late penalty"},
    [FIELD_ACCEPTS] = {"accepts", OF_ASSIGNMENTS, .reading = READ_ACCEPTS, .headings = "accepts"},

    [FIELD_KIND] = {"kind", OF_TASKS, .reading = READ_TRIMMED, .headings = "kind"},
    [FIELD_GRID] = {"grid", OF_PUZZLES, .reading = READ_AS_WRITTEN, .headings = "grid"},
    [FIELD_K] = {"k", OF_PUZZLES, .reading = READ_TRIMMED, .headings = "k"},
    [FIELD_POINTS] =
        {"points", OF_TASKS | OF_OVERRIDES, .reading = READ_AMOUNT, .headings = "points",
         .fallbacks =
             "max points|maximum points|points possible|possible points|max score|marks|pts|배점"},
    [FIELD_VOID] = {"void", OF_PUZZLES, .reading = READ_FLAG, .headings = "void"},
    [FIELD_SEED] = {"seed", OF_EXERCISES, .reading = READ_TRIMMED, .headings = "seed"},
    [FIELD_TIME_LIMIT] = {"time_limit", OF_EXERCISES, .reading = READ_AMOUNT,
                          .headings = "time limit"},
    [FIELD_MEMORY_LIMIT] = {"memory_limit", OF_EXERCISES, .reading = READ_AMOUNT,
                            .headings = "memory limit"},
    [FIELD_BASICS] = {"basics", OF_EXERCISES, .reading = READ_AMOUNT, .headings = "basics"},
    [FIELD_TRAPS] = {"traps", OF_EXERCISES, .reading = READ_AMOUNT, .headings = "traps"},
    [FIELD_SPEED] = {"speed", OF_EXERCISES, .reading = READ_AMOUNT, .headings = "speed"},

    [FIELD_REASON] = {"reason", OF_OVERRIDES | OF_EXCUSES, .reading = READ_TRIMMED,
                      .headings = "reason"},
    [FIELD_COMMENT] = {"comment", OF_OVERRIDES, .reading = READ_TRIMMED, .headings = "comment"},
    [FIELD_WHAT] = {"what", OF_ALIASES, OF_ALIASES, READ_TRIMMED, .headings = "what"},
    [FIELD_ALIAS] = {"alias", OF_ALIASES, OF_ALIASES, READ_ID, .headings = "alias"},
    [FIELD_KEY] = {"key", OF_SETTINGS, OF_SETTINGS, READ_TRIMMED, .headings = "key|setting"},
    [FIELD_VALUE] = {"value", OF_SETTINGS, OF_SETTINGS, READ_ID, .headings = "value"},
    [FIELD_PATH] = {"path", OF_PATHS, OF_PATHS, READ_TRIMMED, .headings = "path",
                    .fallbacks = "file|folder"},

    [FIELD_PUZZLE] = {"puzzle", OF_SUBMISSIONS, .reading = READ_ID, .headings = "puzzle|puzzle id"},
    [FIELD_ANSWER] = {"answer", OF_SUBMISSIONS, .reading = READ_AS_WRITTEN, .headings = "answer"},
    [FIELD_SUBMITTED_AT] =
        {"submitted_at", OF_SUBMISSIONS | OF_PATHS, .reading = READ_TRIMMED,
         .headings = "submitted at|timestamp|submitted|submission time|completion time|타임스탬프",
         .fallbacks = "submitted on|submitted on:|date submitted|time submitted|"
                      "submission date|submission date/time|submission timestamp|date/time|"
                      "date time|completed|attempt end|완료 시간|제출 시간|제출일시|"
                      "marca temporal|horodateur|zeitstempel|タイムスタンプ|"
                      "carimbo de data/hora|hora de finalización|heure de fin|"
                      "fertigstellungszeit|timestamp (*"},

    /* A time may be spread over two columns. */
    [FIELD_DATE] = {"date", OF_SUBMISSIONS | OF_PATHS, .reading = READ_TRIMMED,
                    .fallbacks = "submission date|date submitted|date"},
    [FIELD_TIME] = {"time",
                    OF_SUBMISSIONS | OF_PATHS | OF_ASSIGNMENTS | OF_EXERCISES | OF_EXTENSIONS,
                    .reading = READ_TRIMMED, .fallbacks = "due time|time"},

    /* Only known exports have these. */
    [FIELD_QUESTION_TYPE] = {"question_type", OF_SUBMISSIONS, .reading = READ_TRIMMED},
    [FIELD_ANSWER_MATCH] = {"answer_match", OF_SUBMISSIONS, .reading = READ_AS_WRITTEN},
    [FIELD_LAST_MODIFIED] = {"last_modified", OF_STUDENTS, .reading = READ_TIME_IF_ANY},
};

const char score_headings[] = "score|total score|점수|총점|puntuación|puntuación total|score total|"
                              "punktzahl|gesamtpunktzahl|pontuação|pontuação total|スコア|*[score]|"
                              "*[feedback]|*[점수]|*[의견]|*[puntuación]|*[comentarios]|"
                              "*[commentaires]|*[punktzahl]|*[スコア]|*[フィードバック]";

const char repeated_headings[] =
    "name %|full name|student name|first name|last name|username|email %|"
    "email address|start time|이름|성명|이메일|이메일 주소|사용자 이름";

const char student_roles[] =
    "student|students|student enrollment|learner|participant|pupil|teilnehmer/in|teilnehmer:in|"
    "student/in|studierende/"
    "r|estudiante|alumno|étudiant|Étudiant|estudante|aluno|studente|학생|수강생|"
    "学生";

const char staff_roles[] =
    "instructor|co instructor|course instructor|teacher|editing teacher|non editing teacher|"
    "teacher enrollment|professor|lecturer|tutor|assistant|teaching assistant|graduate assistant|"
    "ta|ta enrollment|grader|marker|reader|designer|course designer|designer enrollment|"
    "course builder|observer|observer enrollment|facilitator|staff|admin|administrator|manager|"
    "guest|test student|demo student|student view|student view enrollment|learner support|"
    "trainer/in|trainer/in ohne bearbeitungsrecht|dozent/in|profesor|"
    "profesor sin permiso de edición|enseignant|enseignant non "
    "éditeur|docente|교수|교수자|조교|教師";

const char summary_words[] = "total|totals|total:*|total (*|grand total|average|overall average|"
                             "group average|points possible|합계|총계|평균";

static const char *const kind_names[] = {"student",   "assignment", "puzzle",   "submission",
                                         "extension", "exercise",   "override", "excuse",
                                         "alias",     "setting"};

bool file_kind_named(Work *work, Span name, FileKind *kind) {
    name = text_trim(work, name);
    for (int i = 0; i < COUNT_OF(kind_names); i++) {
        *kind = (FileKind)(1 << i);
        if (span_is(name, kind_names[i])) return true;
    }
    return work_fail(work,
                     "%s is not one of 'student' 'assignment' 'puzzle' 'submission' 'extension' "
                     "'exercise' 'override' 'excuse' 'alias' 'setting'",
                     text_quote(name).text);
}

const char *file_kind_name(FileKind kind) { return kind_names[first_bit(kind)]; }

const char *field_name(Content field, FileKind kind) {
    assert(field < FIELDS);
    return field == FIELD_STUDENT && kind == OF_STUDENTS ? "id" : fields[field].name;
}
