/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "techniques/fl-stack-trace.h"

#include "base/fl-text.h"
#include "spectrum/fl-place-finder.h"

/* Each of the three has some of the groups class, method, file and line. */
#define JAVA_FRAME                                                                                 \
  "(?<![\\w.$])(?<class>[\\w$.]+)\\.(?<method>[\\w$<>]++)\\s?\\("                                  \
  "(?:[\\w$]++\\.\\w++:(?<line>\\d{1,9})|Unknown Source|SourceFile(?::\\d++)?|[\\w$]++\\.java)\\)"
#define PYTHON_FRAME                                                                               \
  "File \"(?<file>[^\"\\n]++)\", line (?<line>\\d{1,9}), in (?<python>)(?<method>[\\w<>]++)"
#define JAVASCRIPT_FRAME                                                                           \
  "\\bat (?:(?:new |async )?(?:[\\w$<>]++\\.)*+(?<method>[\\w$<>]++)(?: \\[as [\\w$]++\\])? \\()?" \
  "(?:file://)?(?<file>[^\\s():]++):(?<line>\\d{1,9}):\\d"

/* Text between two frames that shows that they are of different traces. */
#define NEW_TRACE "Caused by|Traceback \\(|(?:Exception|Error)\\s*+(?::|$)"

typedef struct
{
  FlSpectrum *spectrum;
  FlPlaceFinder *finder;
  GArray *frames;
  guint first; /* the index of the first frame of the trace that is being read */
  guint depth; /* of its latest frame */
  gboolean is_outermost_first;
  GHashTable *seen; /* the scopes of that trace */
} Reader;

static void
end_trace (Reader *self)
{
  for (guint i = self->first; self->is_outermost_first && i < self->frames->len; i++)
    {
      FlTraceFrame *frame = &g_array_index (self->frames, FlTraceFrame, i);

      frame->depth = self->depth + 1 - frame->depth;
    }

  self->first = self->frames->len;
  self->depth = 0;
  g_hash_table_remove_all (self->seen);
}

/* Returns (element-type guint) the scopes of @columns. If one has @line, it is the only one. */
static GArray *
choose_scopes (FlSpectrum *spectrum, GArray *columns, guint line)
{
  GArray *scopes = g_array_new (FALSE, FALSE, sizeof (guint));
  guint first_line = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      const FlProbe *probe = fl_spectrum_get_probe (spectrum, g_array_index (columns, guint, i));

      if (scopes->len == 0 || g_array_index (scopes, guint, scopes->len - 1) != probe->scope)
        {
          g_array_append_val (scopes, probe->scope);
          first_line = probe->line;
        }
      if (line > 0 && first_line <= line && line <= probe->line)
        return g_array_remove_range (scopes, 0, scopes->len - 1);
    }

  return scopes;
}

static void
add_frame (Reader *self, FlImportedScore place, guint line)
{
  GArray *columns;
  g_autoptr (GArray) scopes = NULL;
  gboolean is_new = FALSE;

  place.line = *place.method == '\0' ? line : 0;
  columns = fl_place_finder_find (self->finder, &place, FL_LEVEL_METHOD);

  /* Another tool's coverage of a script may name its functions otherwise, or not at all. */
  if (columns->len == 0 && *place.file != '\0' && line > 0)
    columns = fl_place_finder_find (self->finder, &(FlImportedScore){ place.file, "", "", line },
                                    FL_LEVEL_METHOD);

  scopes = choose_scopes (self->spectrum, columns, line);
  for (guint i = 0; i < scopes->len; i++)
    {
      guint scope = g_array_index (scopes, guint, i);

      if (!g_hash_table_add (self->seen, GUINT_TO_POINTER (scope)))
        continue;

      self->depth += !is_new;
      is_new = TRUE;
      g_array_append_vals (self->frames, &(FlTraceFrame){ scope, self->depth }, 1);
    }
}

static char *
fetch (GMatchInfo *match, const char *name)
{
  char *text = g_match_info_fetch_named (match, name);

  return text != NULL ? text : g_strdup ("");
}

static void
read_frame (Reader *self, GMatchInfo *match)
{
  g_autofree char *file = g_strdelimit (fetch (match, "file"), "\\", '/');
  g_autofree char *class_name = fetch (match, "class");
  g_autofree char *method = fetch (match, "method");
  g_autofree char *line = fetch (match, "line");
  char *name = method;
  int start = -1;

  /* The compiler calls a lambda in the method "parse" "lambda$parse$0". */
  if (g_str_has_prefix (name, "lambda$"))
    name = g_strdelimit (name + strlen ("lambda$"), "$", '\0');

  g_match_info_fetch_named_pos (match, "python", &start, NULL);
  self->is_outermost_first = start >= 0;
  add_frame (self, (FlImportedScore){ file, class_name, name }, g_ascii_strtoull (line, NULL, 10));
}

GArray *
fl_stack_trace_find_frames (const char *text, FlSpectrum *spectrum)
{
  static GRegex *frame_cache, *new_trace_cache;
  GRegex *frame = fl_regex_get (&frame_cache, JAVA_FRAME "|" PYTHON_FRAME "|" JAVASCRIPT_FRAME,
                                G_REGEX_RAW | G_REGEX_DUPNAMES);
  GRegex *new_trace = fl_regex_get (&new_trace_cache, NEW_TRACE, G_REGEX_RAW | G_REGEX_MULTILINE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (FlPlaceFinder) finder = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  Reader self = { spectrum, .frames = g_array_new (FALSE, FALSE, sizeof (FlTraceFrame)),
                  .seen = seen };
  int last_end = 0;

  if (g_regex_match (frame, text, 0, &match))
    finder = fl_place_finder_new (spectrum);
  self.finder = finder;

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      int start, end;

      g_match_info_fetch_pos (match, 0, &start, &end);
      if (g_regex_match_full (new_trace, text + last_end, start - last_end, 0, 0, NULL, NULL))
        end_trace (&self);
      read_frame (&self, match);
      last_end = end;
    }
  end_trace (&self);

  return self.frames;
}
