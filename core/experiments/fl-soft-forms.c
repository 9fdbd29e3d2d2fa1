/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-soft-forms.h"

#include "base/fl-file.h"

enum
{
  JUNIT,
  TESTNG,
  SPOCK,
  ASSERTJ,
  KOTEST,
  STRIKT,
  ASSERTK,
  JASMINE,
  SOFT_ASSERT,
  SOFTEST,
  ASSERTPY,
  FLUENT,
  NUNIT,
};

const FlSoftLibrary fl_soft_libraries[] = {
  [JUNIT] = { "JUnit", "Java", "ErrorCollector;assertAll" },
  [TESTNG] = { "TestNG", "Java", "SoftAssert" },
  [SPOCK] = { "Spock", "Java", "verifyAll" },
  [ASSERTJ] = { "AssertJ", "Java", "SoftAssertions;JUnitSoftAssertions" },
  [KOTEST] = { "Kotest", "Kotlin", "assertSoftly" },
  [STRIKT] = { "Strikt", "Kotlin", "expect" },
  [ASSERTK] = { "assertk", "Kotlin", "assertAll" },
  [JASMINE] = { "Jasmine", "JavaScript", "expect" },
  [SOFT_ASSERT] = { "soft-assert", "JavaScript", "jsonAssertion" },
  [SOFTEST] = { "softest", "Python", "soft_assert" },
  [ASSERTPY] = { "assertpy", "Python", "soft_assertions" },
  [FLUENT] = { "Fluent Assertions", "C#", "AssertionScope" },
  [NUNIT] = { "NUnit", "C#", "Assert.Multiple" },
  { NULL },
};

const char *const fl_soft_basis_names[] = { "none", "name", "manifest", "import", NULL };

#define IN(language) (1U << FL_LANGUAGE_##language)
#define JVM (IN (JAVA) | IN (GROOVY) | IN (KOTLIN))

/* A name must stand alone, or be a member of the given owner. */
#define BARE "(?<![\\w$.])"
#define OF(owner) BARE "(?:" owner "\\s*\\.\\s*)?"
#define ASSERTJ_TYPE(name)                                                                         \
  {                                                                                                \
    ASSERTJ, name, JVM, OF ("org\\.assertj\\.core\\.api") name "\\b", "org\\.assertj\\."           \
  }

/* If two forms have the same keyword and no import decides, the first counts. */
static const struct
{
  guint library;
  const char *keyword;
  guint languages;
  const char *use;    /* these three are patterns */
  const char *origin; /* matches the library's name, in an import or in code */
  const char *rival;  /* without that, shows that the name is another library's; may be NULL */
} forms[] = {
  { JUNIT, "ErrorCollector", JVM, OF ("org\\.junit\\.rules") "ErrorCollector\\b",
    "org\\.junit\\.rules\\." },
  { ASSERTK, "assertAll", IN (KOTLIN), OF ("assertk") "assertAll\\s*\\{", "\\bassertk\\." },
  { JUNIT, "assertAll", JVM,
    OF ("(?:org\\.junit\\.jupiter\\.api\\.)?Assertions") "assertAll\\s*\\((?!\\s*\\))",
    "org\\.junit\\.jupiter\\.api\\." },
  { TESTNG, "SoftAssert", JVM, OF ("org\\.testng\\.asserts") "SoftAssert\\b", "org\\.testng\\." },
  { SPOCK, "verifyAll", IN (GROOVY), OF ("this") "verifyAll\\s*(?:\\{|\\((?!\\s*\\)))",
    "spock\\.lang\\." },
  ASSERTJ_TYPE ("SoftAssertions"),
  ASSERTJ_TYPE ("JUnitSoftAssertions"),
  ASSERTJ_TYPE ("BDDSoftAssertions"),
  ASSERTJ_TYPE ("AutoCloseableSoftAssertions"),
  { KOTEST, "assertSoftly", IN (KOTLIN), OF ("io\\.kotest\\.assertions") "assertSoftly\\s*[({]",
    "io\\.kot(?:est|lintest)\\." },
  { ASSERTJ, "assertSoftly", JVM, BARE "assertSoftly\\s*[({]", "org\\.assertj\\." },
  { STRIKT, "expect", IN (KOTLIN), OF ("strikt\\.api") "expect\\s*\\{", "\\bstrikt\\.api\\." },
  { JASMINE, "expect", IN (JAVASCRIPT), BARE "expect\\s*\\(", "[\"']jasmine(?:-core)?[\"']",
    "\\b(?:jest|vi|chai|cy)\\s*\\.|\\)\\s*\\.\\s*to\\s*\\." },
  { SOFT_ASSERT, "jsonAssertion", IN (JAVASCRIPT), BARE "jsonAssertion\\s*\\.",
    "[\"']soft-assert[\"'/]" },
  { SOFT_ASSERT, "softAssert", IN (JAVASCRIPT), "\\bsoftAssert\\s*\\(", "[\"']soft-assert[\"'/]",
    "" },
  { SOFTEST, "soft_assert", IN (PYTHON), "\\bsoft_assert\\s*\\(", "\\bsoftest\\b" },
  { ASSERTPY, "soft_assertions", IN (PYTHON), OF ("assertpy") "soft_assertions\\s*\\(",
    "\\bassertpy\\b" },
  { FLUENT, "AssertionScope", IN (C_SHARP),
    OF ("FluentAssertions\\.Execution") "AssertionScope\\b(?!\\s*\\.)", "\\bFluentAssertions\\b" },
  { NUNIT, "Assert.Multiple", IN (C_SHARP),
    OF ("NUnit\\.Framework") "Assert\\s*\\.\\s*Multiple(?:Async)?\\s*\\(", "\\bNUnit\\b",
    "\\bXunit\\b" },
};

#define JVM_IMPORT "\\bimport\\s[^;\\n]*"

static const struct
{
  const char *name;
  const char *extensions; /* each between spaces */
  const char *import;
} languages[] = {
  [FL_LANGUAGE_JAVA] = { "Java", " java ", JVM_IMPORT },
  [FL_LANGUAGE_GROOVY] = { "Groovy", " groovy ", JVM_IMPORT },
  [FL_LANGUAGE_KOTLIN] = { "Kotlin", " kt kts ", JVM_IMPORT },
  [FL_LANGUAGE_JAVASCRIPT] = { "JavaScript", " js cjs mjs jsx ts cts mts tsx ",
                               "\\bimport\\s[^;\"]{0,2000}\" "
                               "*\"|\\b(?:const|let|var)\\s[^;=]{1,2000}=\\s*require\\s*\\(\\s*\" "
                               "*\"" },
  [FL_LANGUAGE_PYTHON] = { "Python", " py ",
                           "\\b(?:from\\s+\\S+\\s+)?import\\s+(?:\\([^)]*\\)|[^\\n;]*)" },
  [FL_LANGUAGE_C_SHARP] = { "C#", " cs ", "\\busing\\s+(?:static\\s+)?[\\w.]+\\s*;" },
};

/* One file, with its imports taken out of its code. */
typedef struct
{
  char *code;
  GPtrArray *imports;
} Scan;

gboolean
fl_soft_forms_read_language (const char *path, FlLanguageId *language, const char **name)
{
  const char *dot = strrchr (fl_path_get_name (path), '.');
  g_autofree char *word = dot != NULL ? g_strconcat (" ", dot + 1, " ", NULL) : NULL;

  for (*language = 0; word != NULL && *language < G_N_ELEMENTS (languages); ++*language)
    if (strstr (languages[*language].extensions, word) != NULL)
      {
        *name = languages[*language].name;
        return TRUE;
      }

  return FALSE;
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

/* Returns the int offsets of the start and the end of each match. */
static GArray *
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (int));
  int span[2];

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (g_match_info_fetch_pos (match, 0, &span[0], &span[1]))
      g_array_append_vals (spans, span, 2);

  return spans;
}

/* An import keeps its strings, which name modules. */
static void
take_out_imports (Scan *self, const char *text, FlLanguageId language)
{
  g_autoptr (GArray) spans = find_all (languages[language].import, self->code);

  for (guint i = 0; i < spans->len; i += 2)
    {
      int start = g_array_index (spans, int, i), end = g_array_index (spans, int, i + 1);

      g_ptr_array_add (self->imports,
                       g_strndup ((language == FL_LANGUAGE_JAVASCRIPT ? text : self->code) + start,
                                  end - start));
      for (int at = start; at < end; at++)
        self->code[at] = self->code[at] == '\n' ? '\n' : ' ';
    }
}

static gboolean
defines (const Scan *self, const char *keyword)
{
  g_autofree char *pattern = g_strdup_printf (
      "\\b(?:class|interface|enum|object|struct|record|fun|def|function|void|const|let|var)\\s+(?:"
      "\\{[^}]{0,200}|<[^>]{0,80}>\\s*)?\\b\\Q%s\\E\\b",
      keyword);

  return matches (pattern, self->code);
}

static FlSoftBasis
find_basis (const Scan *self, guint form, GHashTable *defined)
{
  g_autofree char *word = g_strdup_printf ("\\b\\Q%s\\E\\b", forms[form].keyword);
  gboolean has_origin = matches (forms[form].origin, self->code);
  gboolean has_rival = forms[form].rival != NULL && matches (forms[form].rival, self->code);

  for (guint i = 0; i < self->imports->len; i++)
    {
      const char *import = self->imports->pdata[i];

      if (matches (word, import))
        return matches (forms[form].origin, import) ? FL_SOFT_BASIS_IMPORT : FL_SOFT_BASIS_NONE;
      has_origin |= matches (forms[form].origin, import);
      has_rival |= forms[form].rival != NULL && matches (forms[form].rival, import);
    }

  if (defines (self, forms[form].keyword))
    {
      g_hash_table_add (defined, (gpointer) forms[form].keyword);
      return FL_SOFT_BASIS_NONE;
    }

  return has_origin ? FL_SOFT_BASIS_IMPORT : has_rival ? FL_SOFT_BASIS_NONE : FL_SOFT_BASIS_NAME;
}

static void
add_uses (const Scan *self, guint form, FlSoftBasis basis, GArray *uses)
{
  g_autoptr (GArray) spans = find_all (forms[form].use, self->code);
  FlSoftUse use = { forms[form].library, forms[form].keyword, 1, basis };
  int counted = 0;

  for (guint i = 0; i < spans->len; i += 2)
    {
      for (; counted < g_array_index (spans, int, i); counted++)
        use.line += self->code[counted] == '\n';
      g_array_append_val (uses, use);
    }
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  const FlSoftUse *one = a, *other = b;

  return one->line != other->line ? (one->line > other->line) - (one->line < other->line)
                                  : (int) other->basis - (int) one->basis;
}

/* A line counts once, for the library with the strongest basis. */
static void
keep_one_a_line (GArray *uses)
{
  guint count = 0;

  g_array_sort (uses, compare_uses);
  for (guint i = 0; i < uses->len; i++)
    if (count == 0
        || g_array_index (uses, FlSoftUse, count - 1).line
               != g_array_index (uses, FlSoftUse, i).line)
      g_array_index (uses, FlSoftUse, count++) = g_array_index (uses, FlSoftUse, i);
  g_array_set_size (uses, count);
}

/* Most files have none of the words, and need not be scanned. */
static gboolean
may_have (const char *text, FlLanguageId language, guint form)
{
  const char *dot = strchr (forms[form].keyword, '.');

  return forms[form].languages & 1U << language
         && strstr (text, dot != NULL ? dot + 1 : forms[form].keyword) != NULL;
}

GArray *
fl_soft_forms_find (const char *text, FlLanguageId language, GHashTable *defined)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (FlSoftUse));
  g_autoptr (GPtrArray) imports = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *code = NULL;

  for (guint form = 0; form < G_N_ELEMENTS (forms); form++)
    {
      FlSoftBasis basis;

      if (!may_have (text, language, form))
        continue;
      if (code == NULL)
        take_out_imports (&(Scan){ code = fl_mask_code (text, language), imports }, text, language);

      basis = find_basis (&(Scan){ code, imports }, form, defined);
      if (basis != FL_SOFT_BASIS_NONE)
        add_uses (&(Scan){ code, imports }, form, basis, uses);
    }
  keep_one_a_line (uses);

  return uses;
}
