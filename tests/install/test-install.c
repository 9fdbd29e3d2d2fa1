/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "programs.h"

/* Installs into a folder other than the prefix, and returns the programs' one within that. */
static const char *
install (void)
{
  const char *stage = keep (g_canonicalize_filename ("stage", NULL));

  g_assert_cmpint (run ("meson install -C '%s/..' --no-rebuild --quiet --destdir '%s'",
                        g_test_get_dir (G_TEST_BUILT), stage)
                       .status,
                   ==, 0);

  return text_printf ("%s%s", stage, PROGRAM_FOLDER);
}

static void
assert_valid (const char *validator, const char *programs, const char *file)
{
  Outcome outcome = run ("%s '%s/../share/%s'", validator, programs, file);

  if (outcome.status != 0 || *outcome.err != '\0')
    g_error ("%s: %s%s", file, outcome.out, outcome.err);
}

/* The project has no web site to name, of which AppStream warns from version 1 on. */
static void
assert_valid_metadata (const char *path)
{
  Outcome outcome = run ("appstreamcli validate --no-net '%s'", path);

  assert_contains (outcome.out, "Validation ");
  if (g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", outcome.out, G_REGEX_MULTILINE, 0))
    g_error ("%s", outcome.out);
}

static void
test_validators (void)
{
  const char *programs = install ();

  assert_valid ("desktop-file-validate", programs, "applications/" APP_ID ".desktop");
  assert_valid_metadata (text_printf ("%s/../share/metainfo/" APP_ID ".metainfo.xml", programs));
  assert_valid ("glib-compile-schemas --strict", programs, "glib-2.0/schemas");
  assert_valid ("xmllint --noout", programs, "icons/hicolor/scalable/apps/" APP_ID ".svg");
  assert_valid ("xmllint --noout", programs, "icons/hicolor/symbolic/apps/" APP_ID "-symbolic.svg");
  assert_valid ("mandoc -Tlint -Wwarning", programs, "man/man1/faultline.1");
  assert_valid ("mandoc -Tlint -Wwarning", programs, "man/man1/faultline-cli.1");
  assert_contains (
      read_file (text_printf ("%s/../share/metainfo/" APP_ID ".metainfo.xml", programs)),
      "<release version=\"" PACKAGE_VERSION "\"");
  assert_contains (read_file (text_printf ("%s/../share/man/man1/faultline-cli.1", programs)),
                   ".SS rank SPECTRUM\nRank lines, methods, classes or files by "
                   "suspiciousness.\n.TP\n\\fB\\-n, \\-\\-top=N\\fR\n");
}

static void
test_types_of_files (void)
{
  const char *programs = install ();
  const char *data = text_printf ("env 'XDG_DATA_DIRS=%s/../share' XDG_DATA_HOME=none", programs);

  g_assert_cmpint (run ("%s update-mime-database '%s/../share/mime'", data, programs).status, ==,
                   0);
  g_assert_cmpint (run ("'%s/faultline-cli' example s", programs).status, ==, 0);
  g_assert_cmpint (run ("cp s/spectra/Pantry-1/vd4j.flspec unnamed").status, ==, 0);

  assert_contains (run ("%s gio info -a standard::content-type s/study.faultline", data).out,
                   "application/x-faultline-study");
  assert_contains (run ("%s gio info -a standard::content-type unnamed", data).out,
                   "application/x-faultline-spectrum");
}

static void
test_finds_its_translations (void)
{
  const char *programs = install ();

  g_assert_cmpint (run ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status, ==, 0);
  assert_contains (run ("env LOCPATH=. LC_ALL=de_DE.UTF-8 '%s/faultline-cli' --help", programs).out,
                   "BEFEHL");
  assert_contains (
      read_file (text_printf ("%s/../share/applications/" APP_ID ".desktop", programs)),
      "Comment[de]=");
}

/* What bash offers for the last word of @line, with spaces between. */
static const char *
complete (const char *programs, const char *line)
{
  write_file ("try", "PATH=$1:$PATH; . /usr/share/bash-completion/bash_completion\n"
                     ". \"$1/../share/bash-completion/completions/faultline\"\n"
                     "COMP_LINE=$2 COMP_POINT=${#2}; read -ra COMP_WORDS <<<\"$2\"\n"
                     "[[ $2 == *' ' ]] && COMP_WORDS+=('')\n"
                     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _faultline \"${COMP_WORDS[0]}\"\n"
                     "printf %s \"${COMPREPLY[*]}\"\n");

  return run ("bash try '%s' '%s'", programs, line).out;
}

static void
test_completion (void)
{
  static const char *const choices[] = {
    "rank x --level method --aggregate",
    "rank x --convention",
    "rank x --format",
    "rank x --level",
    "rank x --ties",
    "rank x --unrelated",
    "rank x --version",
    "bugs x --group",
    "bugs x --group only-4 --rule",
    "convert x -o y --to",
    "ranks x --by",
    "compare x --require",
    "compare x --significance versions --metric",
    "compare x --significance",
  };
  const char *programs = install ();

  cli_ok ("example s");
  g_assert_cmpstr (complete (programs, "faultline-cli ran"), ==, "rank ranks");
  g_assert_cmpstr (complete (programs, "faultline-cli rank s --t"), ==, "--top --test --ties");
  g_assert_cmpstr (complete (programs, "faultline-cli rank s --formula och"), ==, "ochiai ochiai2");
  g_assert_cmpstr (complete (programs, "faultline-cli bugs s --project "), ==, "Pantry");
  g_assert_cmpstr (complete (programs, "faultline-cli export s time"), ==, "timeline timelines");
  g_assert_cmpstr (complete (programs, "faultline s --bug Pantry-3"), ==, "Pantry-3");
  g_assert_cmpstr (complete (programs, "faultline --vi"), ==, "--view");

  /* The values are those that the program lists when it refuses another. */
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_auto (GStrv) offered = g_strsplit (
          complete (programs, text_printf ("faultline-cli %s ", choices[i])), " ", -1);

      assert_contains (cli ("%s ?", choices[i]).err,
                       text_printf (" %s.", keep (g_strjoinv (", ", offered))));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/install/passes-the-validators", test_validators);
  test_add ("/install/gives-studies-and-spectra-their-types", test_types_of_files);
  test_add ("/install/finds-its-translations-wherever-it-is", test_finds_its_translations);
  test_add ("/install/completes-commands-options-and-values", test_completion);

  return g_test_run ();
}
