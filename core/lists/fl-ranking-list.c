/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lists/fl-ranking-list.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-json.h"
#include "base/fl-number.h"
#include "base/fl-text.h"
#include "lists/fl-element-name.h"

/* A name has a dot or a slash, and spaces and commas only among a method's parameters. */
#define NAME "(?<name>[^\\s,;()\"`./]*+[./][^\\s,;()\"`]++(?:\\(.*\\)[^\\s,;()\"`]*+)?)"
#define SCORE "(?<score>[-+]?(?:\\d++(?:[.,]\\d++)?(?:[eE][-+]?\\d++)?|(?i:inf(?:inity)?)))"
#define PLAIN_LINE "^(?:\\d++[.)]\\s++)?\"?" NAME "\"?(?:(?:\\s*+[,;]\\s*+|\\s++)\"?" SCORE "\"?)?$"

/* A language model may number its answers, and mark them as code. */
#define ANSWER_LINE "^(?:Top[ _]?\\d++ ?:|\\d++[.)]|[-*])?\\s*+[`*]*+" NAME "[`*]*+[,;]?$"

static char *
fetch (GRegex *pattern, const char *line, const char *group)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (pattern, line, 0, &match) ? g_match_info_fetch_named (match, group) : NULL;
}

static GRegex *
get_plain_pattern (void)
{
  static GRegex *cache;

  return fl_regex_get (&cache, PLAIN_LINE, G_REGEX_RAW);
}

static void
add_name (FlImportedRanking *ranking, const char *name, double score)
{
  g_autofree char *copy = g_strdelimit (g_strdup (name), "\\", '/');
  FlImportedScore row = { "", "", "", 0, score };

  fl_element_name_split_ranked (copy, &row);
  fl_imported_ranking_add (ranking, &row);
}

static void
add_next (FlImportedRanking *ranking, const char *name)
{
  add_name (ranking, name, 1.0 / (ranking->rows->len + 1));
}

gboolean
fl_ranking_list_is_plain (const char *text)
{
  const char *start = text + strspn (text, " \t\n");
  g_autofree char *line = g_strchomp (g_strndup (start, strcspn (start, "\n")));

  return *line == '\0' || g_regex_match (get_plain_pattern (), line, 0, NULL);
}

/* A whole number after a name may be a line, a rank or a score. */
static gboolean
check_numbers (FlImportedRanking *ranking, const char *path, GError **error)
{
  for (guint i = 0; i < ranking->rows->len; i++)
    {
      double score = g_array_index (ranking->rows, FlImportedScore, i).score;

      if (score < 1 || score > G_MAXUINT || score != (guint) score)
        return TRUE;
    }

  return ranking->rows->len < 2
         || fl_fail_at (error, path, 0,
                        _ ("these numbers may be lines, ranks or scores. Add a header row that "
                           "says which, such as “name,rank”."));
}

FlImportedRanking *
fl_ranking_list_parse_plain (const char *text, const char *path, GError **error)
{
  g_autoptr (FlImportedRanking) ranking = fl_imported_ranking_new ();
  g_autofree char *copy = g_strdup (text);
  FlLines lines = { copy };
  gboolean has_scores = FALSE;
  const char *line;

  while ((line = fl_lines_next (&lines)) != NULL)
    {
      g_autofree char *name = fetch (get_plain_pattern (), line, "name");
      g_autofree char *number = fetch (get_plain_pattern (), line, "score");
      double score = 0;
      gboolean has_score = number != NULL && fl_number_parse (number, &score);

      has_scores |= ranking->rows->len == 0 && has_score;
      if (name == NULL || has_score != has_scores)
        {
          g_autofree char *excerpt = fl_text_excerpt (line);

          fl_set_error_at (error, path, lines.number,
                           has_scores ? _ ("“%s” is not a name and a score, as the first line is.")
                                      : _ ("“%s” is not a name alone, as the first line is."),
                           excerpt);
          return NULL;
        }

      if (has_score)
        add_name (ranking, name, score);
      else
        add_next (ranking, name);
    }

  return check_numbers (ranking, path, error) ? g_steal_pointer (&ranking) : NULL;
}

/* Any line of an answer that is not a name is the model's comment. */
static void
add_answer (FlImportedRanking *ranking, const char *answer)
{
  static GRegex *cache;
  g_autofree char *copy = g_strdup (answer);
  FlLines lines = { copy };
  const char *line;

  while ((line = fl_lines_next (&lines)) != NULL)
    {
      g_autofree char *name = fetch (fl_regex_get (&cache, ANSWER_LINE, G_REGEX_RAW), line, "name");

      if (name != NULL)
        add_next (ranking, name);
    }
}

/* A conversation that does not end with the model's words has no answer. */
static void
add_conversation (FlImportedRanking *ranking, FlJsonReader *reader, const char *member)
{
  g_autoptr (GPtrArray) messages = fl_json_list_objects (reader, fl_json_get_root (reader), member);
  JsonObject *last = messages->len > 0 ? messages->pdata[messages->len - 1] : NULL;
  const char *answer = fl_json_get_string (reader, last, "content");

  if (answer != NULL
      && g_ascii_strcasecmp (fl_json_require_string (reader, last, "role"), "assistant") == 0)
    add_answer (ranking, answer);
}

static gboolean
is_name (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_STRING;
}

static gboolean
is_message (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node)
         && json_object_has_member (json_node_get_object (node), "role");
}

static gboolean
is_list_of (JsonNode *node, gboolean (*is_item) (JsonNode *item))
{
  JsonArray *array = node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node)
                                                                  : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (!is_item (json_array_get_element (array, i)))
      return FALSE;

  return array != NULL;
}

FlImportedRanking *
fl_ranking_list_parse_json (const char *text, const char *path, GError **error)
{
  g_autofree char *object = text[strspn (text, " \t\n")] == '['
                                ? g_strconcat ("{\"fl_results\":", text, "}", NULL)
                                : g_strdup (text);
  g_autoptr (FlJsonReader) reader = fl_json_reader_new_from_text (object, path, error);
  g_autoptr (FlImportedRanking) ranking = fl_imported_ranking_new ();
  JsonObject *root = reader != NULL ? fl_json_get_root (reader) : NULL;
  g_auto (GStrv) names = NULL;
  const char *member;
  JsonNode *list;

  if (reader == NULL)
    return NULL;

  member = json_object_has_member (root, "fl_results") ? "fl_results" : "messages";
  list = json_object_get_member (root, member);
  if (is_list_of (list, is_name))
    names = fl_json_dup_strings (reader, root, member);
  else if (is_list_of (list, is_message))
    add_conversation (ranking, reader, member);
  else if (list == NULL || !JSON_NODE_HOLDS_NULL (list))
    {
      fl_set_error_at (
          error, path, 0,
          _ ("this JSON is no ranking. It must be a list of names alone, or have one as "
             "“fl_results”, or a conversation as “messages”. Give scores in a CSV file."));
      return NULL;
    }

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    add_next (ranking, g_strstrip (*name));

  return fl_json_reader_finish (reader, error) ? g_steal_pointer (&ranking) : NULL;
}
