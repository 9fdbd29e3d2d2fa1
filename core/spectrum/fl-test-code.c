/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "spectrum/fl-elements.h"

#include "base/fl-file.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "spectrum/fl-test-name.h"

/* In these languages a test's name gives its file, and a folder is a package of any name. */
typedef enum
{
  LANGUAGE_JVM,
  LANGUAGE_PYTHON,
  LANGUAGE_OTHER,
  N_LANGUAGES,
} Language;

typedef enum
{
  VERDICT_PRODUCT,
  VERDICT_NAMED_LIKE_TEST, /* as a statistics library's ChiSquareTest.java is too */
  VERDICT_IN_TEST_FOLDER,
  VERDICT_HOLDS_TESTS,
} Verdict;

typedef enum
{
  PATTERN_JVM_FILE,
  PATTERN_TEST_ROOT,
  PATTERN_TEST_FOLDER,
  PATTERN_TEST_FILE,
  PATTERN_TEST_WORD,
  PATTERN_SPECIFICATION,
  PATTERN_TEST_CLASS,
  PATTERN_TEST_MODULE,
  N_PATTERNS,
} Pattern;

static const char *const patterns[] = {
  [PATTERN_JVM_FILE] = "\\.(java|kt|scala|groovy)$",
  [PATTERN_TEST_ROOT] = "^(\\.\\./)*(?i:tests?)/|(^|/)src/(test(Fixtures)?|it|[a-z]+Test)/",
  [PATTERN_TEST_FOLDER] =
      "(^|/)(?i:([^/]+[._-])?tests|e2e|gtest|gmock|googletest)/|(^|/)conftest\\.py$",
  [PATTERN_TEST_FILE] = ("([a-z0-9]Tests?\\.(c|cc|cpp|cxx|m|mm|js|ts)|[a-z0-9]IT\\.java"
                         "|(^|/)(test|tst)_[^/]*\\.(cpp|js|mjs|ts|rs)|/tests\\.rs)$"),
  [PATTERN_TEST_WORD] = "(?i:test|spec)[^/]*$",
  [PATTERN_SPECIFICATION] = "((^|/)specs?/.*|[._-]spec)\\.(c|cc|cpp|h|hpp|go|rs|py|java)$",
  [PATTERN_TEST_CLASS] = "\\.(Test[^.]*|[^.]*(Tests?|TestCase|Spec|IT))([.$]|$)",
  [PATTERN_TEST_MODULE] = "(^|\\.)(test_[^.]*|[^.]*_test|tests)(\\.|$)",
};

typedef struct
{
  FlSpectrum *spectrum;
  GHashTable
      *named_paths; /* from a file's stem to a set of paths, without extensions, that tests name */
  GHashTable *test_files; /* those that lead the names of tests */
  GHashTable *stems;      /* of those and of the measured files */
  gboolean names_files[N_LANGUAGES];
  gboolean has_anonymous_tests;
} Evidence;

static gboolean
matches (Pattern pattern, const char *text)
{
  static GRegex *regexes[N_PATTERNS];

  return g_regex_match (
      fl_regex_get (&regexes[pattern], patterns[pattern], G_REGEX_RAW | G_REGEX_OPTIMIZE), text, 0,
      NULL);
}

static GHashTable *
new_set (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static Language
get_language (const char *path)
{
  if (g_str_has_suffix (path, ".py"))
    return LANGUAGE_PYTHON;

  return matches (PATTERN_JVM_FILE, path) ? LANGUAGE_JVM : LANGUAGE_OTHER;
}

static char *
dup_without_extension (const char *path)
{
  const char *dot = strrchr (fl_path_get_name (path), '.');

  return dot != NULL ? g_strndup (path, dot - path) : g_strdup (path);
}

/* Any start of "a.b.C$D" may be the file: the rest is a class or a method within it. */
static void
add_named_paths (Evidence *self, const char *owner)
{
  for (gsize end = strcspn (owner, ".$");; end += 1 + strcspn (owner + end + 1, ".$"))
    {
      char *path = g_strdelimit (g_strndup (owner, end), ".", '/');
      GHashTable *paths = g_hash_table_lookup (self->named_paths, fl_path_get_name (path));

      if (paths == NULL)
        g_hash_table_insert (self->named_paths, g_strdup (fl_path_get_name (path)),
                             paths = new_set ());
      g_hash_table_add (paths, path);
      if (owner[end] != '.')
        break;
    }

  self->names_files[LANGUAGE_JVM] |= matches (PATTERN_TEST_CLASS, owner);
  self->names_files[LANGUAGE_PYTHON] |= matches (PATTERN_TEST_MODULE, owner);
}

/* Other tools also write "a.B.method" and "method(a.B)". */
static char *
dup_owner (const char *name)
{
  const char *bracket = strchr (name, '(');
  const char *start = bracket != NULL && strcspn (name, ".") > (gsize) (bracket - name)
                          ? bracket + 1
                          : name;
  g_autofree char *method = NULL;
  char *owner;

  return fl_test_name_split (name, &owner, &method) ? owner
                                                    : g_strndup (start, strcspn (start, "()[ "));
}

static void
read_test_names (Evidence *self)
{
  g_autoptr (GHashTable) owners = new_set ();

  for (guint i = 0; i < fl_spectrum_get_n_tests (self->spectrum); i++)
    {
      const FlTest *test = fl_spectrum_get_test (self->spectrum, i);
      const char *own = fl_test_name_skip_class (test->name);
      g_autofree char *file = fl_test_name_dup_file (test->name);
      char *owner = dup_owner (test->name);

      self->has_anonymous_tests |= fl_test_is_anonymous (test);
      if (g_hash_table_add (owners, owner))
        add_named_paths (self, owner);

      /* pytest names a doctest or a check of style after the product's file. */
      if (file != NULL
          && (get_language (file) != LANGUAGE_PYTHON
              || (g_str_has_prefix (own, "test") && own[strcspn (own, ".[")] != '.')))
        {
          g_hash_table_add (self->stems, dup_without_extension (fl_path_get_name (file)));
          g_hash_table_add (self->test_files, g_steal_pointer (&file));
        }
    }
}

static gboolean
is_named_by_test (const Evidence *self, const char *path, gboolean is_named_like_test)
{
  g_autofree char *bare = dup_without_extension (path);
  GHashTable *named_paths = g_hash_table_lookup (self->named_paths, fl_path_get_name (bare));
  Language language = get_language (path);
  GHashTableIter iter;
  gpointer named;

  if (named_paths == NULL || language == LANGUAGE_OTHER)
    return FALSE;

  for (g_hash_table_iter_init (&iter, named_paths); g_hash_table_iter_next (&iter, &named, NULL);)
    if ((fl_path_has_tail (bare, named) || fl_path_has_tail (named, bare))
        && (is_named_like_test || (language == LANGUAGE_JVM && strchr (named, '/') != NULL)))
      return TRUE;

  return FALSE;
}

/* Whether tests are named after the file, as ChiSquareTestTest or test_ab_test.py are. */
static gboolean
is_tested (const Evidence *self, const char *path)
{
  static const char *const affixes[][2] = {
    { "", "Test" },  { "", "Tests" }, { "Test", "" },  { "test_", "" },
    { "", "_test" }, { "", ".test" }, { "", ".spec" },
  };
  g_autofree char *stem = dup_without_extension (fl_path_get_name (path));

  for (gsize i = 0; i < G_N_ELEMENTS (affixes); i++)
    {
      g_autofree char *name = g_strconcat (affixes[i][0], stem, affixes[i][1], NULL);

      if (g_hash_table_contains (self->named_paths, name)
          || g_hash_table_contains (self->stems, name))
        return TRUE;
    }

  return FALSE;
}

/* Whether it is a FooTest, and Foo is measured too. */
static gboolean
has_subject (const Evidence *self, const char *path)
{
  g_autofree char *stem = dup_without_extension (fl_path_get_name (path));

  if (!g_str_has_suffix (stem, "Test"))
    return FALSE;

  stem[strlen (stem) - strlen ("Test")] = '\0';

  return g_hash_table_contains (self->stems, stem);
}

static Verdict
judge (const Evidence *self, const char *path)
{
  gboolean is_named_like_test = (fl_path_is_test (path) && !matches (PATTERN_SPECIFICATION, path))
                                || matches (PATTERN_TEST_FILE, path);

  if (g_str_has_prefix (path, "src/main/") || strstr (path, "/src/main/") != NULL)
    return VERDICT_PRODUCT;
  if (matches (PATTERN_TEST_ROOT, path))
    return VERDICT_IN_TEST_FOLDER;
  if (g_hash_table_contains (self->test_files, path)
      || is_named_by_test (self, path, is_named_like_test))
    return VERDICT_HOLDS_TESTS;
  if (get_language (path) != LANGUAGE_JVM && matches (PATTERN_TEST_FOLDER, path))
    return VERDICT_IN_TEST_FOLDER;

  return is_named_like_test && !(matches (PATTERN_TEST_WORD, path) && is_tested (self, path))
             ? VERDICT_NAMED_LIKE_TEST
             : VERDICT_PRODUCT;
}

/* The folders above a project can have any names, so absolute paths are judged without the start
 * that they share. The system's headers would leave none. */
static char *
dup_shared_folder (FlSpectrum *spectrum)
{
  char *shared = NULL;

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *path = fl_spectrum_get_path (spectrum, i);

      if ((*path != '/' && strstr (path, ":/") == NULL) || strstr (path, "/include/") != NULL
          || g_str_has_prefix (path, "/usr/lib"))
        continue;

      if (shared == NULL)
        shared = g_strndup (path, fl_path_get_name (path) - path);
      while (!g_str_has_prefix (path, shared))
        {
          shared[strlen (shared) - 1] = '\0';
          shared[fl_path_get_name (shared) - shared] = '\0';
        }
    }

  return shared != NULL ? shared : g_strdup ("");
}

/* Tools measure either all test code or none. A file's name alone therefore does not make it test
 * code if the names of the tests show that their code is not measured, or lies in a folder of its
 * own. */
static void
add_test_code (const Evidence *self, GHashTable *found)
{
  guint n_files = fl_spectrum_get_n_files (self->spectrum);
  g_autofree char *shared = dup_shared_folder (self->spectrum);
  g_autofree Verdict *verdicts = g_new (Verdict, n_files);
  gboolean names_count[N_LANGUAGES] = {
    [LANGUAGE_JVM] = !self->names_files[LANGUAGE_JVM] && !self->has_anonymous_tests,
    [LANGUAGE_PYTHON] = !self->names_files[LANGUAGE_PYTHON],
    [LANGUAGE_OTHER] = TRUE,
  };

  for (guint i = 0; i < n_files; i++)
    {
      const char *path = fl_spectrum_get_path (self->spectrum, i);

      verdicts[i] = judge (self, g_str_has_prefix (path, shared) ? path + strlen (shared) : path);
      if (verdicts[i] == VERDICT_HOLDS_TESTS
          || (verdicts[i] == VERDICT_NAMED_LIKE_TEST && self->has_anonymous_tests
              && has_subject (self, path)))
        names_count[get_language (path)] = TRUE;
    }

  for (guint i = 0; i < n_files; i++)
    {
      const char *path = fl_spectrum_get_path (self->spectrum, i);

      if (verdicts[i] > VERDICT_NAMED_LIKE_TEST
          || (verdicts[i] == VERDICT_NAMED_LIKE_TEST && names_count[get_language (path)]))
        g_hash_table_add (found, (gpointer) path);
    }
}

static void
find_all (FlSpectrum *spectrum, GHashTable *found)
{
  g_autoptr (GHashTable) named_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                              (GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) test_files = new_set ();
  g_autoptr (GHashTable) stems = new_set ();
  Evidence self = { spectrum, named_paths, test_files, stems };

  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    g_hash_table_add (
        stems, dup_without_extension (fl_path_get_name (fl_spectrum_get_path (spectrum, i))));
  read_test_names (&self);
  add_test_code (&self, found);
}

static gboolean
matches_product (FlSpectrum *spectrum, GHashTable *test_code, const char *pattern)
{
  for (guint i = 0; i < fl_spectrum_get_n_files (spectrum); i++)
    {
      const char *path = fl_spectrum_get_path (spectrum, i);

      if (!g_hash_table_contains (test_code, path) && fl_file_patterns_match (pattern, path))
        return TRUE;
    }

  return FALSE;
}

/* The patterns among @include that ask for test code, or NULL. */
static const char *
find_requests (FlSpectrum *spectrum, GHashTable *test_code, const char *include)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;
  g_auto (GStrv) requests = NULL;

  if (include == NULL || !g_shell_parse_argv (include, NULL, &words, NULL))
    return NULL;

  for (GStrv word = words; *word != NULL; word++)
    {
      g_autofree char *pattern = g_shell_quote (*word);

      if (g_str_equal (*word, "*") || !matches_product (spectrum, test_code, pattern))
        g_strv_builder_add (builder, *word);
    }
  requests = g_strv_builder_end (builder);

  return fl_file_patterns_intern ((const char *const *) requests);
}

GHashTable *
fl_find_test_code (FlSpectrum *spectrum, const FlCounting *counting)
{
  GHashTable *found = g_hash_table_new (g_str_hash, g_str_equal);
  const char *requests;
  GHashTableIter iter;
  gpointer path;

  if (fl_spectrum_is_foreign (spectrum) && counting->convention == FL_CONVENTION_STANDARD)
    find_all (spectrum, found);
  if (g_hash_table_size (found) == 0)
    return found;

  /* Some file was under test. So if every file looks like test code, all of them are ranked. */
  requests = matches_product (spectrum, found, "'*'")
                 ? find_requests (spectrum, found, counting->include)
                 : "'*'";
  for (g_hash_table_iter_init (&iter, found); g_hash_table_iter_next (&iter, &path, NULL);)
    if (!fl_counting_admits (counting, path)
        || (requests != NULL && fl_file_patterns_match (requests, path)))
      g_hash_table_iter_remove (&iter);

  return found;
}
