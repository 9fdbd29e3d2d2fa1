/* SPDX-License-Identifier: GPL-3.0-or-later */

/* However git has set up a clone, it gives the results of a plain one, and a checkout has the files
 * that git's own would have. */

#include <glib/gstdio.h>

#include "base/fl-folder.h"
#include "programs.h"

#define SOURCE "src/main/java/p/Calc.java"
#define TEST "src/test/java/p/CalcTest.java"
#define CALC(value)                                                                                \
  "package p;\nclass Calc {\n  static int two() {\n    return " value ";\n  }\n}\n"
#define CALC_TEST(value)                                                                           \
  "package p;\nclass CalcTest extends TestCase {\n  void testTwo() {\n    assertEquals(" value     \
  ", Calc.two());\n  }\n}\n"

/* Runs @script in a shell, and returns what it prints. */
static const char *
shell (const char *script)
{
  Outcome outcome = run ("sh -ec %s", keep (g_shell_quote (script)));

  if (outcome.status != 0)
    g_error ("%s: %s", script, outcome.err);

  return outcome.out;
}

/* Each test has a cache of its own, and git has no configuration but this. */
static void
start (void)
{
  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  g_setenv ("GIT_CONFIG_GLOBAL", keep (g_canonicalize_filename ("gitconfig", NULL)), TRUE);
  write_file ("gitconfig",
              "[user]\nname = Tester\nemail = tester@example.org\n[protocol \"file\"]\n"
              "allow = always\n[uploadpack]\nallowFilter = true\n");
}

static gboolean
has_git (guint minor)
{
  return g_ascii_strtoull (strchr (shell ("git --version"), '.') + 1, NULL, 10) >= minor;
}

/* The test changes in many commits, and the fix is HEAD~1. */
static void
make_history (void)
{
  start ();
  for (guint day = 1; day <= 8; day++)
    commit (text_printf ("2020-01-%02u", day), "Go on", SOURCE, CALC ("3"), TEST,
            text_printf (CALC_TEST ("3 + 0 * %u"), day), "data/notes", text_printf ("%u\n", day),
            NULL);
  commit ("2020-02-01", "Mend", SOURCE, CALC ("2"), TEST, CALC_TEST ("2"), "data/notes", "mended\n",
          NULL);
  commit ("2020-03-01", "Later", SOURCE, CALC ("1 + 1"), "data/notes", "later\n", NULL);
}

static void
add_bug (const char *study, const char *clone)
{
  cli_ok ("add %s --bug Calc-1 --repo %s --fix HEAD~1 --reported 2020-01-05T18:00Z", study, clone);
}

/* The files of @folder with their checksums, without git's own. */
static const char *
list_files (const char *folder)
{
  return shell (text_printf (
      "cd %s; find . -name .git -prune -o -type f -print0 | sort -z | xargs -0 cksum", folder));
}

/* All that Faultline gets from @clone. */
static const char *
study_clone (const char *clone)
{
  const char *isolated;

  fl_folder_remove ("study");
  fl_folder_remove ("out");
  add_bug ("study", clone);
  cli_ok ("checkout study --bug Calc-1 --version vbuggy -o out/vbuggy");
  cli_ok ("checkout study --bug Calc-1 --version vd4j -o out/vd4j");
  cli_ok ("mine study");
  isolated = csv (
      "isolate --repo %s --good HEAD~1 --bad HEAD --test 'grep -q mended data/notes' --force",
      clone);

  return text_printf ("%s%s%s%s", read_file ("study/timelines/Calc-1.json"),
                      csv ("faults study --version vbuggy"), list_files ("out"), isolated);
}

static void
test_work_trees (void)
{
  const char *expected;

  make_history ();
  expected = study_clone ("repo");
  assert_contains (expected, "Calc-1,vbuggy," SOURCE ",4,changed");
  g_assert_cmpstr (read_file ("out/vbuggy/data/notes"), ==, "5\n");

  shell ("git clone -q --sparse repo sparse; git -C sparse sparse-checkout set --sparse-index data;"
         "git -C sparse config core.repositoryFormatVersion 1");
  g_assert_false (g_file_test ("sparse/" SOURCE, G_FILE_TEST_EXISTS));
  g_assert_cmpstr (study_clone ("sparse"), ==, expected);

  /* An older git cannot write relative paths, so they are written as a newer one does. */
  shell (has_git (48) ? "git -C sparse worktree add -q --relative-paths ../linked"
                      : "git -C sparse worktree add -q ../linked;"
                        "echo 'gitdir: ../sparse/.git/worktrees/linked' >linked/.git;"
                        "echo ../../../../linked/.git >sparse/.git/worktrees/linked/gitdir;"
                        "printf '[extensions]\\nrelativeWorktrees = true\\n' >>sparse/.git/config");
  shell ("mkdir moved; mv sparse linked moved");
  fl_folder_remove ("study");
  add_bug ("study", "moved/linked");
  cli_ok ("mine study");
  g_assert_true (g_str_has_prefix (expected, read_file ("study/timelines/Calc-1.json")));
  cli_ok ("checkout study --bug Calc-1 --version vbuggy -o again");
  g_assert_cmpstr (list_files ("again"), ==, list_files ("out/vbuggy"));
}

static void
test_partial_clones (void)
{
  static const char *const filters[] = { "blob:none", "tree:0" };
  const char *expected;

  make_history ();
  expected = study_clone ("repo");

  for (gsize i = 0; i < G_N_ELEMENTS (filters); i++)
    {
      const char *before;

      fl_folder_remove ("partial");
      fl_folder_remove ("cache");
      shell (text_printf ("git clone -q --filter=%s \"file://$PWD/repo\" partial", filters[i]));
      assert_contains (shell ("git -C partial rev-list --objects --missing=print HEAD"), "?");
      before = shell ("find partial -type f | sort | xargs cksum");

      g_assert_cmpstr (study_clone ("partial"), ==, expected);
      g_assert_cmpstr (shell ("find partial -type f | sort | xargs cksum"), ==, before);

      /* What was fetched is kept. */
      g_assert_no_errno (rename ("repo", "away"));
      g_assert_cmpstr (study_clone ("partial"), ==, expected);

      fl_folder_remove ("cache/faultline/objects");
      fl_folder_remove ("study/timelines");
      assert_contains (cli ("mine study").err, "git cannot fetch them");
      g_assert_false (g_file_test ("study/timelines/Calc-1.json", G_FILE_TEST_EXISTS));
      assert_contains (cli_refused ("checkout study --bug Calc-1 --version vbuggy -o new/none"),
                       "git cannot fetch them");
      g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));
      g_assert_no_errno (rename ("away", "repo"));
    }
}

static void
test_strangers_clone (void)
{
  static const char *const commands[] = { "mine study", "faults study", "check study",
                                          "checkout study --bug Calc-1 --version vd4j -o out" };

  make_history ();
  shell ("git clone -q --filter=blob:none \"file://$PWD/repo\" partial");
  add_bug ("study", "partial");
  fl_folder_remove ("cache");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    cli ("%s", commands[i]);
  assert_contains (cli ("mine study").err, "only for a repository that you have named yourself");
  g_assert_false (g_file_test ("cache/faultline/objects", G_FILE_TEST_EXISTS));

  /* Once the user has named it, it is fetched for, but none of its commands runs. */
  write_file ("partial/.git/info/attributes", "* filter=own\n");
  shell (
      "cd partial; for key in core.fsmonitor core.sshCommand core.alternateRefsCommand "
      "remote.origin.uploadpack filter.own.smudge; do git config $key \"touch $OLDPWD/ran\"; done");
  cli_ok ("mine study --project Calc --repo partial");
  cli_ok ("checkout study --bug Calc-1 --version vbuggy -o out");
  g_assert_cmpstr (read_file ("out/data/notes"), ==, "5\n");

  fl_folder_remove ("cache/faultline/objects");
  assert_contains (cli ("export study faults -o faults.csv").err, "an export fetches nothing");
  g_assert_cmpint (cli ("export study faults -o faults.csv").status, ==, 1);
  g_assert_false (g_file_test ("cache/faultline/objects", G_FILE_TEST_EXISTS));

  shell ("git config --global protocol.ext.allow always;"
         "git -C partial config remote.origin.url \"ext::touch $PWD/ran\"");
  assert_contains (cli ("faults study").err, "git cannot fetch them");
  g_assert_false (g_file_test ("ran", G_FILE_TEST_EXISTS));
}

/* The command that Faultline gives for @clone, which is on a line of its own. */
static const char *
ask_for_conversion (const char *clone, const char *format)
{
  const char *message = cli_refused (
      "add study --bug Calc-1 --repo %s --fix HEAD~1 --reported 2020-01-05", clone);

  assert_contains (message, format);
  assert_contains (message, "\n  git ");

  return strstr (message, "\n  git ");
}

static void
test_sha256 (void)
{
  const char *expected;

  make_history ();
  expected = study_clone ("repo");
  shell ("git init -q -b main --object-format=sha256 \"it's long\";"
         "git -C repo fast-export --all | git -C \"it's long\" fast-import --quiet");

  /* The copy has the same commits as the original of the copy, and so their ids. */
  shell (ask_for_conversion ("\"it's long\"", "SHA-256"));
  g_assert_cmpstr (study_clone ("\"it's long-sha1.git\""), ==, expected);
}

static void
test_reftable (void)
{
  const char *expected;

  make_history ();
  if (!has_git (48))
    {
      shell ("git -C repo config core.repositoryFormatVersion 1;"
             "printf '[extensions]\\nrefStorage = reftable\\n' >>repo/.git/config");
      assert_contains (ask_for_conversion ("repo", "reftable"), "refs migrate --ref-format=files");
      return;
    }

  expected = study_clone ("repo");
  shell ("git clone -q --ref-format=reftable repo table; cp -r table other;"
         "git -C other worktree add -q ../linked");
  shell (ask_for_conversion ("table", "reftable"));
  g_assert_cmpstr (study_clone ("table"), ==, expected);
  shell (ask_for_conversion ("linked", "reftable"));
  g_assert_cmpstr (study_clone ("linked-files.git"), ==, expected);
}

static void
assert_checks_out_as_git (const char *clone, const char *options)
{
  fl_folder_remove ("ours");
  fl_folder_remove ("theirs");
  fl_folder_remove ("study");
  add_bug ("study", clone);
  cli_ok ("checkout study --bug Calc-1 --version fixed -o ours");
  shell (text_printf ("git clone -q -n %s repo theirs; git -C theirs checkout -q HEAD~1;"
                      "git -C theirs submodule -q update --init --recursive",
                      options));
  g_assert_cmpstr (list_files ("ours"), ==, list_files ("theirs"));
}

static void
test_ident_and_encoding (void)
{
  make_history ();
  commit ("2020-04-01", "Files", "a.id", "$Id$ and $Id$\n", "a.plain", "$Id$\n", "a.latin", "é\n",
          "a.wide", "é\n", NULL);
  write_file ("repo/.gitattributes", "*.id ident\n*.latin working-tree-encoding=ISO-8859-1\n"
                                     "*.wide working-tree-encoding=UTF-16LE-BOM eol=crlf\n");
  git ("add .gitattributes");
  git ("commit -q -m Attributes");
  write_file ("repo/.gitattributes", "");
  git ("commit -q -m Other .gitattributes");

  assert_checks_out_as_git ("repo", "");
  g_assert_cmpstr (read_file ("ours/a.latin"), ==, "\xe9\n");
  assert_contains (read_file ("ours/a.id"), "$Id: ");
}

static void
test_line_endings (void)
{
  static const char *const settings[][2] = {
    { "core.autocrlf", "false" },
    { "core.eol", "crlf" },
    { "core.autocrlf", "input" },
    { "core.autocrlf", "true" },
  };
  g_autoptr (GString) options = g_string_new (NULL);

  make_history ();
  write_bytes ("repo/data/binary.auto", "a\n\0\n", 4);
  commit ("2020-04-01", "Files", "a.dos", "a\nb\n", "a.unix", "a\n", "a.text", "a\n", "a.auto",
          "a\n", "mixed.dos", "a\r\nb\n", "mixed.auto", "a\r\nb\n", "a.raw", "a\n", "empty.dos", "",
          "data/in/a.dos", "a\n", "data/in/b", "b\n", "data/a.own", "a\n", NULL);
  write_file ("repo/.gitattributes",
              "[attr]windows text eol=crlf\n*.dos eol=crlf\n*.unix eol=lf\n"
              "*.text text\n*.auto text=auto\n*.raw binary\n*.own windows\n");
  write_file ("repo/data/in/.gitattributes", "*.dos -text\nb eol=crlf\n");
  git ("add .gitattributes data/in/.gitattributes");
  git ("commit -q -m Attributes");

  /* The work tree has other attributes than the version. */
  write_file ("repo/.gitattributes", "* -text\n");
  git ("commit -q -m Other .gitattributes");

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      git ("config %s %s", settings[i][0], settings[i][1]);
      g_string_append_printf (options, " -c %s=%s", settings[i][0], settings[i][1]);
      assert_checks_out_as_git ("repo", options->str);
      g_assert_cmpstr (read_file ("ours/a.dos"), ==, "a\r\nb\r\n");
      g_assert_cmpstr (read_file ("ours/a.text"), ==, i % 2 == 1 ? "a\r\n" : "a\n");
    }

  git ("config extensions.worktreeConfig true");
  git ("config --worktree core.autocrlf input");
  assert_checks_out_as_git ("repo", "");
}

/* The submodule lib has its own, inner. Both move on after the fix, HEAD~1. */
static void
add_submodules (void)
{
  shell ("git init -q -b main inner; cd inner; echo 1 >file; git add .; git commit -qm 1; cd ..;"
         "git init -q -b main lib; cd lib; echo 1 >file; echo 'file eol=crlf' >.gitattributes;"
         "git submodule -q add ../inner deep/inner; git add .; git commit -qm 1; cd ../repo;"
         "git submodule -q add --name other ../lib vendor/lib; git commit -qm 1;"
         "git submodule -q update --init --recursive; cd ../lib; echo 2 >file; git commit -qam 2;"
         "cd ../repo; git submodule -q update --remote; git commit -qam 2");
}

static void
test_submodules (void)
{
  const char *expected;

  make_history ();
  add_submodules ();
  assert_checks_out_as_git ("repo", "");
  g_assert_cmpstr (read_file ("ours/vendor/lib/file"), ==, "1\r\n");
  g_assert_cmpstr (read_file ("ours/vendor/lib/deep/inner/file"), ==, "1\n");
  g_assert_false (g_file_test ("cache/faultline/objects", G_FILE_TEST_EXISTS));
  expected = list_files ("ours");

  /* This clone has none of them, so they are fetched. */
  shell ("git clone -q --bare repo bare.git");
  assert_checks_out_as_git ("bare.git", "");
  g_assert_cmpstr (list_files ("ours"), ==, expected);

  fl_folder_remove ("cache/faultline/objects");
  g_assert_no_errno (rename ("lib", "away"));
  assert_contains (cli_refused ("checkout study --bug Calc-1 --version fixed -o none"),
                   "git config submodule.other.update none");
  shell ("git -C bare.git config submodule.other.update none");
  cli_ok ("checkout study --bug Calc-1 --version fixed -o none");
  g_assert_cmpstr (shell ("ls -A none/vendor/lib"), ==, "");
}

static void
test_moved_submodule_is_a_change (void)
{
  const char *table;

  make_history ();
  add_submodules ();
  commit ("2020-05-01", "Unrelated", "data/notes", "again\n", NULL);
  table = csv ("isolate --repo repo --good HEAD~2 --bad HEAD --test 'grep -q 1 vendor/lib/file'");
  assert_contains (table, "vendor/lib");
}

/* The package p is a submodule, and all that the fix does is to move it. */
static void
test_fault_in_submodule (void)
{
  start ();
  commit ("2019-01-01", "Wrong", "Calc.java", CALC ("3"), NULL);
  commit ("2019-01-02", "Right", "Calc.java", CALC ("2"), NULL);
  g_assert_no_errno (rename ("repo", "lib"));
  commit ("2020-01-01", "Test", TEST, CALC_TEST ("2"), NULL);
  git ("-c protocol.file.allow=always submodule -q add ../lib src/main/java/p");
  git ("-C src/main/java/p checkout -q HEAD~1");
  commit ("2020-01-02", "Use it", "notes", "1\n", NULL);
  git ("-C src/main/java/p checkout -q main");
  commit ("2020-02-01", "Mend", "notes", "2\n", NULL);
  commit ("2020-03-01", "Later", "notes", "3\n", NULL);
  shell ("git clone -q --bare repo bare.git");

  add_bug ("study", "repo");
  assert_contains (csv ("faults study"), "Calc-1,vd4j," SOURCE ",4,changed");
  add_bug ("fetching", "bare.git");
  assert_contains (csv ("faults fetching"), "Calc-1,vd4j," SOURCE ",4,changed");
  assert_contains (csv ("faults fetching --version vbuggy"), "Calc-1,vbuggy," SOURCE ",4,changed");
}

static void
test_lfs (void)
{
  const char *sum = keep (g_compute_checksum_for_string (G_CHECKSUM_SHA256, "large\n", -1));
  const char *object = text_printf ("repo/.git/lfs/objects/%.2s/%.2s/%s", sum, sum + 2, sum);
  const char *pointer = text_printf (
      "version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize 6\n", sum);

  make_history ();
  commit ("2020-04-01", "Files", ".gitattributes", "*.bin filter=lfs -text\n", "a.bin", pointer,
          "a.txt", pointer, "plain.bin", "plain\n", NULL);
  commit ("2020-05-01", "Later", "data/notes", "again\n", NULL);
  add_bug ("study", "repo");

  assert_contains (cli ("checkout study --bug Calc-1 --version fixed -o lacking").err,
                   "a.bin, which is in Git LFS");

  write_file (object, "large\n");
  cli_ok ("checkout study --bug Calc-1 --version fixed -o whole");
  g_assert_cmpstr (read_file ("whole/a.bin"), ==, "large\n");
  g_assert_cmpstr (read_file ("whole/a.txt"), ==, pointer);
  g_assert_cmpstr (read_file ("whole/plain.bin"), ==, "plain\n");

  write_file (object, "larg");
  assert_contains (cli_refused ("checkout study --bug Calc-1 --version fixed -o damaged"),
                   "is damaged");
}

/* Whether the bug's spectra would have to be collected again shows in what `jobs` lists. */
static void
test_fingerprints (void)
{
  start ();
  cli_ok ("example study");
  g_assert_cmpstr (cli_ok ("jobs study --bug Pantry-1 --version vd4j"), ==, "");

  write_file ("study/pantry.git/info/attributes", "* text=auto\n*.bat eol=crlf\n");
  g_assert_cmpstr (cli_ok ("jobs study --bug Pantry-1 --version vd4j"), ==, "");

  write_file ("study/pantry.git/info/attributes", "*.java eol=crlf\n");
  assert_contains (cli_ok ("jobs study --bug Pantry-1 --version vd4j"), "Pantry-1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/clones/sparse-and-linked-work-trees-give-the-same-results", test_work_trees);
  test_add ("/clones/a-partial-clone-gives-the-full-clones-results", test_partial_clones);
  test_add ("/clones/a-strangers-clone-fetches-and-runs-nothing", test_strangers_clone);
  test_add ("/clones/sha-256-gets-the-command-that-converts-it", test_sha256);
  test_add ("/clones/a-reftable-gets-the-command-that-converts-it", test_reftable);
  test_add ("/clones/a-checkout-has-gits-line-endings", test_line_endings);
  test_add ("/clones/a-checkout-follows-ident-and-working-tree-encoding", test_ident_and_encoding);
  test_add ("/clones/a-checkout-has-its-submodules", test_submodules);
  test_add ("/clones/a-submodule-that-moves-is-a-change", test_moved_submodule_is_a_change);
  test_add ("/clones/a-fault-can-lie-in-a-submodule", test_fault_in_submodule);
  test_add ("/clones/a-checkout-has-the-files-of-git-lfs", test_lfs);
  test_add ("/clones/only-other-line-endings-outdate-a-spectrum", test_fingerprints);

  return g_test_run ();
}
