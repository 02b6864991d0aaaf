#include "gradebook/import/csv/fields.h"

/* A letter beyond ASCII matches only in the case that it has here. */
const Translation translations[] = {
    {"First name", "vorname|nombre(s)|prénom|voornaam|名"},
    {"Last name", "nachname|familienname|apellido(s)|apellidos|apellido|nom de famille|"
                  "sobrenome|apelido|cognome|achternaam|姓|성"},
    {"Name", "nome|naam"},
    {"Full name", "vollständiger name|nombre completo|nom complet|nome completo|"
                  "volledige naam|氏名|フルネーム|姓名|전체 이름"},
    {"ID number", "id nummer|número de id|número id|numéro d'identification|"
                  "numéro d’identification|número de identificação|"
                  "codice identificativo|idナンバー|id 번호"},
    {"Email address", "dirección de correo|dirección email|adresse de courriel|"
                      "indirizzo email|emailadres|电子邮件地址"},
    {"Username", "anmeldename|benutzername|gebruikersnaam|ユーザ名|用户名"},

    /* Of a quiz, and of the grades. */
    {"Started", "begonnen am|begonnen|comenzado el|comenzado|iniciado em|iniciado|"
                "commencé le|commencé|iniziato|開始日時|시작|시작 일시"},
    {"Completed", "beendet|abgeschlossen|finalizado|completado|terminé|completo|concluída|"
                  "completato|受験完了|完了日時|종료|완료됨"},
    {"Grade/1", "bewertung/%|calificación/%|note/%|nota/%|avaliar/%|valutazione/%|"
                "評点/%|성적/%"},
    {"Q. 1/1", "f %/%|p. %/%|d. %/%"},
    {"Question 1", "frage %|pregunta %|questão %|domanda %|問題 %|질문 %"},
    {"Response 1", "antwort %|respuesta %|réponse %|resposta %|risposta %|解答 %|응답 %"},
    {"Course total", "kurs gesamt*|total del curso*|total du cours*|total do curso*|"
                     "totale corso*|コース合計*|강좌 합계*"},

    /* Of a grading worksheet. */
    {"Identifier", "identificador|identifiant|identificativo|識別子"},
    {"Grade", "bewertung|calificación|note|nota|valutazione|評点|評定"},
    {"Maximum grade", "bestwertung|calificación máxima|note maximale|nota máxima|"
                      "最大評点"},
    {"Last modified (grade)", "zuletzt geändert (bewertung)|Última modificación (calificación)|"
                              "dernière modification (note)|Última atualização (avaliação)|"
                              "Última modificação (nota)|最終更新日時 (評定)"},
    {"Last modified (submission)",
     "zuletzt geändert (abgabe)|Última modificación (entrega)|"
     "dernière modification (travail remis)|Última modificação (envio)|"
     "最終更新日時 (提出)"},
    {NULL},
};

Span heading_in_english(Work *work, Span heading) {
    for (const Translation *each = translations; each->english; each++)
        if (matches_any(work, heading, each->patterns)) return span_of(each->english);
    return span_of("");
}
