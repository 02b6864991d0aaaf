/* Students choose part of each path, so a wrong guess could hand one's file to another.
 *
 * In a course system's download, its own part of the name alone decides. In any other path, every
 * id or alias that stands as a word must mean the same student, with two exceptions:
 *
 *     ann.lee_hw.py          "ann" does not count, since it lies inside the longer "ann.lee"
 *     00101/task 2/main.py   nor does "2", since a folder that is all one id comes first
 */
#include "core/base/text.h"
#include "course/roster.h"

/* Words ---------------------------------------------------------------------------------------- */

static bool is_ascii(char c) { return (uint8_t)c < 0x80; }
static bool is_in_word(char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); }

/* Whether no word goes on across this place. A number ends where a name in another
 * script starts. */
static bool is_boundary(Span text, size_t at) {
    if (at == 0 || at == text.size) return true;
    const char before = text.at[at - 1], after = text.at[at];
    return !is_in_word(before) || !is_in_word(after) || (is_digit(before) && !is_ascii(after)) ||
           (!is_ascii(before) && is_digit(after));
}

typedef Named Search(const Roster *roster, Span text);

/* Whom the longest `*word` names that starts at one place. */
static Named named_at(const Roster *roster, Span text, size_t at, Search *search, Span *word) {
    enum { MOST_ZEROS = 16 };
    if (!is_boundary(text, at)) return (Named){NOBODY};
    const int64_t longest = (int64_t)roster->longest_word + MOST_ZEROS;
    *word = (Span){text.at + at, (size_t)smaller((int64_t)(text.size - at), longest)};
    for (; word->size; word->size--) {
        const Named named = is_boundary(text, at + word->size) ? search(roster, *word) : (Named){0};
        if (named.count != NOBODY) return named;
    }
    return (Named){NOBODY};
}

/* A plain path --------------------------------------------------------------------------------- */

static Span without_extension(Span path) {
    const Span name = span_after_last(path, '/'), extension = span_after_last(name, '.');
    return extension.size < name.size ? (Span){path.at, path.size - extension.size - strlen(".")}
                                      : path;
}

/* A number with other leading zeros must start a name. */
static Named named_in(const Roster *roster, Span path, Search *search) {
    const char *covered = path.at;
    bool has_own_folder = false;
    Named all = {NOBODY};
    for (size_t at = 0, end = without_extension(path).size; at < end; at++) {
        const bool starts_name = at == 0 || path.at[at - 1] == '/';
        if (search == named_by_number && !starts_name) continue;
        Span word;
        const Named here = named_at(roster, path, at, search, &word);
        if (here.count == NOBODY || span_end(word) <= covered) continue;
        covered = span_end(word);

        const bool is_folder = starts_name && covered < span_end(path) && *covered == '/';
        if (has_own_folder && !is_folder) continue;
        if (all.count == NOBODY) has_own_folder = is_folder;
        all = named_by_both(all, here);
    }
    return all;
}

/* By the first folder, zip or file whose name is all one student's, or has theirs on one side of a
 * dash, as Google writes it: "main - Jane Doe.py". A name of one word could be there by chance. */
static Named named_by_a_name(const Roster *roster, Span path) {
    Work *work = roster->keys.work;
    while (path.size && work_ok(work)) {
        const Span whole = text_take_piece(work, &path, "/");
        Named named = named_by_name(roster, whole);
        for (Span rest = without_extension(whole); rest.size && work_ok(work);)
            named =
                named_by_both(named, named_by_name(roster, text_take_piece(work, &rest, " - ")));
        if (named.count == ONE &&
            (span_holds(named.first->name, " ") || !span_is_ascii(named.first->name)))
            return named;
    }
    return (Named){NOBODY};
}

/* By the first folder or zip whose name is all an id. */
static Named named_by_a_folder(const Roster *roster, Span path) {
    Named named = {NOBODY};
    while (named.count == NOBODY && span_holds(path, "/") && work_ok(roster->keys.work)) {
        const Span name = text_take_piece(roster->keys.work, &path, "/");
        named = named_by_word(roster, name);
        if (named.count == NOBODY) named = named_by_word(roster, without_extension(name));
    }
    return named;
}

static Named named_in_plain_path(const Roster *roster, Span path) {
    Named named = named_in(roster, path, named_by_word);
    if (named.count == NOBODY) named = named_in(roster, path, named_by_number);
    return named_by_a_folder(roster, path).count != NOBODY
               ? named
               : named_by_both(named, named_by_a_name(roster, path));
}

/* True for an id of four or more characters that has a digit or an @. Unlike "max", it is no part
 * of a name or a title by chance. */
static bool is_unlikely(Span word) {
    enum { SHORTEST = 4 };
    for (size_t i = 0; i < word.size && word.size >= SHORTEST; i++)
        if (is_digit(word.at[i]) || word.at[i] == '@') return true;
    return false;
}

/* Notes what stands round the first user name in a plain path, in that folder's or file's name. */
static void find_title(const Roster *roster, Span path, Origin *origin) {
    path = without_extension(path);
    for (size_t at = 0; at < path.size; at++) {
        Span word;
        if (named_at(roster, path, at, named_by_word, &word).count == NOBODY) continue;
        if (!is_letter(*word.at) || is_unlikely(word)) return;

        Span rest = span_between(span_end(word), span_end(path));
        origin->title = span_after_last((Span){path.at, at}, '/');
        if (rest.size && strchr("-_.", *rest.at))
            origin->ending = text_take_piece(roster->keys.work, &rest, "/");
        return;
    }
}

/* A download ----------------------------------------------------------------------------------- */

/* Some schools add an id to the name, as in "jdoe Jane Doe" or "Jane Doe (00101)". */
static Named named_by_id_and_name(const Roster *roster, Span owner) {
    Named all = {NOBODY};
    for (size_t at = 0; at < owner.size; at++) {
        Span word;
        const Sender *sender = the_one(named_at(roster, owner, at, named_by_word, &word));
        if (!sender) continue;

        const Message rest =
            message_format("%.*s %.*s", (int)at, owner.at,
                           SPAN_ARGUMENTS(span_between(span_end(word), span_end(owner))));
        const Span name = span_of(rest.text);
        if ((sender->name.size && is_like_name(roster, name, sender)) ||
            (is_unlikely(word) && named_by_name(roster, name).count == NOBODY))
            all = named_by_both(all, (Named){ONE, sender});
    }
    return all;
}

static Named named_by_owner(const Roster *roster, Span owner) {
    Named named = named_by_word(roster, owner);
    if (named.count == NOBODY) named = named_by_name(roster, owner);
    return named.count == NOBODY ? named_by_id_and_name(roster, owner) : named;
}

/* A title may hold the separator too, so the longest end of the owner that names someone counts. */
static Named named_after_title(const Roster *roster, Span owner, char separator, Search *search,
                               size_t *title_size) {
    for (size_t at = 0; at < owner.size; at++) {
        if (at && owner.at[at - 1] != separator) continue;
        const Named named = search(roster, span_between(owner.at + at, span_end(owner)));
        *title_size = at;
        if (named.count != NOBODY) return named;
    }
    *title_size = 0;
    return (Named){NOBODY};
}

/* Canvas gives a group's file the group's name, and one member's number. */
static void find_in_canvas(const Roster *roster, Origin *origin) {
    const Download *download = &origin->download;
    Named named = named_by_own_number(roster, download);
    if (named.count == NOBODY && !roster->is_from_canvas)
        named = named_by_name(roster, download->owner);
    if (named.count != ONE && !roster->is_from_canvas)
        named = named_by_word(roster, download->number);

    const Sender *by_id = the_one(named_by_word(roster, download->owner));
    origin->sender = named.count == NOBODY ? by_id : the_one(named);
    origin->has_other_name = named.count == ONE && named.first->name.size &&
                             !is_like_name(roster, download->owner, named.first);
}

/* What Moodle writes in place of a name while it hides them. */
static bool is_blind(Span owner) {
    static const char *const words[] = {"Participant", "Partecipante", "Teilnehmer", "Deelnemer",
                                        "참가자",      "참여자",       "参加者"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (span_starts(owner, words[i])) return true;
    return false;
}

/* A team's number may equal a participant's, so a number alone is not enough. A member's folder may
 * be "Team 1-Jane Doe". */
static void find_in_moodle(const Roster *roster, Origin *origin) {
    const Span owner = origin->download.owner;
    const Sender *numbered = the_one(named_by_own_number(roster, &origin->download));
    if (numbered && (is_blind(owner) || is_like_name(roster, owner, numbered) ||
                     is_like_name(roster, span_after_last(owner, '-'), numbered))) {
        origin->sender = the_one(named_by_word(roster, numbered->student));
        return;
    }

    size_t team_size = 0;
    Named named = named_by_owner(roster, owner);
    if (named.count == NOBODY)
        named = named_after_title(roster, owner, '-', named_by_name, &team_size);
    origin->sender = the_one(named);
    origin->has_other_name = origin->sender && team_size;
}

/* GitHub adds the branch to the name of a repository's zip. */
static Span repository_of(Span owner) {
    if (span_is(span_after_last(owner, '.'), "zip")) owner = without_extension(owner);
    const Span last = span_after_last(owner, '-');
    const bool is_branch = span_is(last, "main") || span_is(last, "master");
    return is_branch && last.size < owner.size ? span_between(owner.at, last.at - 1) : owner;
}

static void find_in_download(const Roster *roster, Origin *origin) {
    const Span owner = origin->download.owner;
    size_t *title_size = &origin->title.size;
    origin->title.at = owner.at;
    if (origin->download.is_anonymous) return;
    switch (origin->download.system) {
    case CANVAS: find_in_canvas(roster, origin); break;
    case MOODLE: find_in_moodle(roster, origin); break;
    case BLACKBOARD:
        origin->sender = the_one(named_after_title(roster, owner, '_', named_by_word, title_size));
        break;
    case CLASSROOM:
        origin->sender = the_one(
            named_after_title(roster, repository_of(owner), '-', named_by_word, title_size));
        break;
    default: origin->sender = the_one(named_by_owner(roster, owner));
    }
}

Origin origin_of(const Roster *roster, const char *path) {
    const Origin blank = {.title = span_of(""), .ending = span_of("")};
    Origin origin = blank;
    origin.download = download_of(roster, span_of(path));
    const Download *download = &origin.download;
    if (download->system != NO_SYSTEM) {
        find_in_download(roster, &origin);

        /* A name with no mark is a weaker sign than a student's own folder, wherever that is. */
        const bool is_weak = download->system == CLASSROOM && !origin.sender;
        if (named_by_a_folder(roster, is_weak ? span_of(path) : download->folders).count == NOBODY)
            return origin;
    }

    /* Below a student's own folder, what looks like a system's name is the student's choice. If it
     * plainly names another, then the folder may be a week's number. */
    Named named = named_in_plain_path(roster, span_of(path));
    if (origin.sender && !origin.has_other_name && download->system != CLASSROOM)
        named = named_by_both(named, (Named){ONE, origin.sender});

    origin = blank;
    origin.sender = the_one(named);
    if (named_by_a_folder(roster, span_of(path)).count == NOBODY)
        find_title(roster, span_of(path), &origin);
    return origin;
}

bool is_own_folder(const Roster *roster, const char *name) {
    const Origin origin = origin_of(roster, message_format("%s/", name).text);
    return named_by_word(roster, span_of(name)).count == ONE ||
           (origin.download.system != NO_SYSTEM &&
            (origin.sender || origin.download.system != CLASSROOM));
}
