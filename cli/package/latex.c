#include "package/package.h"

static void add_character(Buffer *out, char c) {
    if (c == '\n')
        buffer_add_text(out, "\n\n");
    else if (c == '\\')
        buffer_add_text(out, "\\textbackslash{}");
    else
        buffer_printf(out, "%s%c", strchr("#$%&_{}", c) ? "\\" : "", c);
}

static void add_prose(Buffer *out, const char *prose) {
    for (bool is_code = false; *prose; prose++) {
        if (*prose == '`') {
            is_code = !is_code;
            buffer_add_text(out, is_code ? "\\texttt{" : "}");
        } else {
            add_character(out, *prose);
        }
    }
    buffer_add_text(out, "\n\n");
}

bool latex_write_statement(const Statement *statement, const char *scoring, const char *picture,
                           Buffer *out) {
    buffer_printf(out, "\\problemname{%s}\n\n", statement->title);
    add_prose(out, statement->rules);
    add_prose(out, "The picture shows a small example, and one best way to solve it.");
    buffer_printf(out,
                  "\\begin{center}\n\\includegraphics[width=0.5\\textwidth]{%s}\n\\end{center}\n\n",
                  picture);
    buffer_printf(out, "\\emph{This puzzle follows %s.}\n\n", statement->source);

    buffer_add_text(out, "\\section*{Input}\n\n");
    add_prose(out, statement->input);
    buffer_add_text(out, "\\section*{Output}\n\n");
    add_prose(out, statement->output);
    if (scoring) {
        buffer_add_text(out, "\\section*{Scoring}\n\n");
        add_prose(out, scoring);
    }
    return buffer_ok(out);
}
