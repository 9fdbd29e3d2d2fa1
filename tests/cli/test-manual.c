/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "programs.h"

static const char *
get_page (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "..", name, NULL);
}

/* In the manual any run of spaces stands for any other, and "…" for what is left out. */
static void
assert_shows (const char *output, const char *shown)
{
  g_autoptr (GRegex) spaces = g_regex_new (" +", 0, 0, NULL);
  g_autoptr (GString) pattern = g_string_new (keep (g_regex_replace_literal (
      spaces, keep (g_regex_escape_string (shown, -1)), -1, 0, " +", 0, NULL)));

  g_string_replace (pattern, "\n +", "\n *", 0);
  g_string_replace (pattern, "…", ".*", 0);
  g_string_replace (pattern, "\n", ".*\n", 0);
  if (!g_regex_match_simple (pattern->str, output, 0, 0))
    g_error ("The manual shows\n%sbut the commands print\n%s", shown, output);
}

/* Runs each block of the page that is marked "sh". A block marked "text" shows the output of the
 * one before it. Those marked "bash" need the reader's own data or a display. */
static void
follow_page (const char *page)
{
  g_auto (GStrv) parts = g_strsplit (read_file (get_page (page)), "```", -1);
  const char *path = text_printf (
      "PATH=%s:%s", keep (g_path_get_dirname (g_getenv ("FAULTLINE_CLI"))), g_getenv ("PATH"));
  Outcome outcome = { 0, "" };
  guint n_shown = 0;

  for (GStrv part = parts; *part != NULL; part++)
    if (g_str_has_prefix (*part, "sh\n"))
      {
        write_file ("block.sh", *part + strlen ("sh\n"));
        outcome = run ("env %s sh -e block.sh", keep (g_shell_quote (path)));
        if (outcome.status != 0)
          g_error ("%s failed: %s", *part, outcome.err);
      }
    else if (g_str_has_prefix (*part, "text\n"))
      {
        assert_shows (outcome.out, *part + strlen ("text\n"));
        n_shown++;
      }

  g_assert_cmpuint (n_shown, >, 0);
}

static void
test_inspect_a_bug (void)
{
  follow_page ("docs/inspect-a-bug.md");
}

static void
test_run_a_study (void)
{
  follow_page ("docs/run-a-study.md");
}

static void
test_judge_a_technique (void)
{
  follow_page ("docs/judge-a-technique.md");
}

static void
test_make_a_figure (void)
{
  follow_page ("docs/make-a-figure.md");
}

static void
test_find_a_fault (void)
{
  follow_page ("docs/find-a-fault.md");
}

static void
test_reference (void)
{
  Outcome outcome = run ("'%s' '%s'", get_page ("build-aux/make-reference"),
                         g_test_get_filename (G_TEST_BUILT, "..", NULL));

  g_assert_cmpint (outcome.status, ==, 0);
  if (!g_str_equal (outcome.out, read_file (get_page ("docs/reference.md"))))
    g_error ("The reference is out of date. Run: build-aux/make-reference >docs/reference.md");
}

/* The anchors that GitHub and GitLab give a page's headings, each between spaces. */
static const char *
list_anchors (const char *path)
{
  g_auto (GStrv) lines = g_strsplit (read_file (path), "\n", -1);
  GString *anchors = g_string_new (" ");

  for (GStrv line = lines; *line != NULL; line++)
    if (**line == '#')
      {
        for (const char *p = *line + strspn (*line, "# "); *p != '\0'; p++)
          if (g_ascii_isalnum (*p) || *p == ' ' || *p == '-')
            g_string_append_c (anchors, *p == ' ' ? '-' : g_ascii_tolower (*p));
        g_string_append_c (anchors, ' ');
      }

  return keep (g_string_free (anchors, FALSE));
}

static void
check_links (const char *page)
{
  g_autoptr (GRegex) link = g_regex_new ("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (link, read_file (page), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      const char *file = keep (g_match_info_fetch (match, 1));
      const char *anchor = keep (g_match_info_fetch (match, 2));
      const char *target = *file != '\0'
                               ? text_printf ("%s/%s", keep (g_path_get_dirname (page)), file)
                               : page;

      if (!g_file_test (target, G_FILE_TEST_EXISTS)
          || (*anchor != '\0'
              && strstr (list_anchors (target), text_printf (" %s ", anchor)) == NULL))
        g_error ("%s: nothing is at %s#%s", page, file, anchor);
    }
}

static void
test_links (void)
{
  g_autoptr (GPtrArray) paths = fl_folder_list (get_page ("docs"));
  const char *resources = read_file (get_page ("resources/manual.gresource.xml"));

  check_links (get_page ("README.md"));
  check_links (get_page ("NEWS.md"));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *name = fl_path_get_name (path);

      if (g_str_has_suffix (path, ".md") || g_str_has_suffix (path, ".png"))
        assert_contains (resources, text_printf (">%s<", path));
      if (!g_str_has_suffix (path, ".md"))
        continue;

      check_links (get_page (text_printf ("docs/%s", path)));
      if (!g_str_equal (name, "index.md"))
        assert_contains (
            read_file (get_page (text_printf ("docs/%.*sindex.md", (int) (name - path), path))),
            text_printf ("(%s)", name));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/manual/inspect-a-bug", test_inspect_a_bug);
  test_add ("/manual/run-a-study", test_run_a_study);
  test_add ("/manual/judge-a-technique", test_judge_a_technique);
  test_add ("/manual/make-a-figure", test_make_a_figure);
  test_add ("/manual/find-a-fault", test_find_a_fault);
  test_add ("/manual/has-the-present-reference", test_reference);
  test_add ("/manual/has-no-broken-link-and-no-lost-page", test_links);

  return g_test_run ();
}
