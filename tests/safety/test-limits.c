/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Input past each limit of docs/files.md is refused, by a program that has only so much memory and
 * processor time. */

#include <archive.h>
#include <archive_entry.h>
#include <libdeflate.h>
#include <sched.h>

#include "base/fl-variant.h"
#include "formats/fl-packed-index.h"
#include "scenario.h"

#define MIB ((gsize) 1 << 20)

/* Enough for anything that does not need to be read far. */
#define LITTLE 200

/* AddressSanitizer reserves terabytes, and keeps what is freed for a while. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS "env ASAN_OPTIONS=hard_rss_limit_mb=%u prlimit --cpu=120"
#define TO_CAP(megabytes) (2 * (megabytes) + 400)
#else
#define CAPS "prlimit --data=%u --cpu=30"
#define TO_CAP(megabytes) ((guint) MIB * (megabytes))
#endif

static Outcome
run_capped (guint megabytes, const char *arguments)
{
  return run (CAPS " taskset -c %d %s %s", TO_CAP (megabytes), sched_getcpu (),
              keep (g_shell_quote (g_getenv ("FAULTLINE_CLI"))), arguments);
}

static void
assert_refused (guint megabytes, const char *arguments, const char *reason)
{
  Outcome outcome = run_capped (megabytes, arguments);

  assert_contains (outcome.err, reason);
  g_assert_cmpint (outcome.status, !=, 0);
  g_assert_cmpstr (outcome.out, ==, "");
}

static const char *
repeat (const char *text, guint count)
{
  GString *whole = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (whole, text);

  return keep (g_string_free (whole, FALSE));
}

/* A gzip file can be many in a row, so a huge one costs no more to make than one of them. */
static void
append_gzip (GString *file, const char *data, gsize size, guint count)
{
  struct libdeflate_compressor *compressor = libdeflate_alloc_compressor (6);
  g_autofree char *packed = g_malloc (size + 100);
  gsize packed_size = libdeflate_gzip_compress (compressor, data, size, packed, size + 100);

  for (guint i = 0; i < count; i++)
    g_string_append_len (file, packed, (gssize) packed_size);
  libdeflate_free_compressor (compressor);
}

static void
write_bomb (const char *path, const char *head, const char *unit, guint mebibytes)
{
  g_autoptr (GString) file = g_string_new (NULL);
  const char *block = repeat (unit, MIB / strlen (unit));

  append_gzip (file, head, strlen (head), 1);
  append_gzip (file, block, strlen (block), mebibytes);
  write_bytes (path, file->str, file->len);
}

/* Writes a compressed tar of @count thousand headers of a file of @size bytes, without those. */
static void
write_tar (const char *path, gint64 size, guint count)
{
  struct archive *archive = archive_write_new ();
  struct archive_entry *entry = archive_entry_new ();
  g_autoptr (GString) headers = g_string_new (NULL);
  g_autoptr (GString) file = g_string_new (NULL);
  char header[512];
  size_t used;

  archive_write_set_format_gnutar (archive);
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open_memory (archive, header, sizeof header, &used);
  archive_entry_set_pathname (entry, "matrix.txt");
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, size);
  g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
  archive_entry_free (entry);
  archive_write_free (archive);

  for (guint i = 0; i < 1000; i++)
    g_string_append_len (headers, header, sizeof header);
  append_gzip (file, headers->str, headers->len, count);
  write_bytes (path, file->str, file->len);
}

static void
test_file_size (void)
{
  make_scenario ();
  g_assert_cmpint (run ("truncate -s 2G big.csv").status, ==, 0);
  assert_refused (LITTLE, "import csv study --from big.csv",
                  "big.csv: this file is larger than the limit of 1024 MiB");
  assert_refused (LITTLE, "evaluate vd4j --faults big.csv", "larger than the limit of 1024 MiB");
  assert_refused (1300, "import csv study --from /dev/zero", "larger than the limit of 1024 MiB");
}

static void
test_expansion (void)
{
  write_bomb ("coverage.json.gz", "{\"files\": {\"a\": {\"executed_lines\": [", "1,", 8192);
  write_file ("r.xml", "<testsuite><testcase name='a'/></testsuite>");
  assert_refused (
      1300, "rank coverage.json.gz --results r.xml",
      "coverage.json.gz: a compressed file of this kind may expand to 16 MiB, or to 100 times");

  write_bomb ("small.json.gz", "{\"files\": {\"a\": {\"executed_lines\": [", "1,", 17);
  assert_refused (LITTLE, "rank small.json.gz --results r.xml", "may expand to 16 MiB");

  write_bomb ("lcov.info.gz", "TN:a\nSF:", "a", 257);
  assert_refused (600, "rank lcov.info.gz --results r.xml",
                  "lcov.info.gz:2: this line is longer than the limit of 256 MiB");

  write_bomb ("same.info.gz", "TN:a\nSF:a.c\n", text_printf ("FN:1,%s\n", repeat ("f", 26)), 300);
  assert_refused (LITTLE, "rank same.info.gz --results r.xml", "may expand to 256 MiB");

  write_tar ("huge.tar.gz", (gint64) 2 << 30, 1);
  assert_refused (LITTLE, "rank huge.tar.gz", "may expand to 1024 MiB, or to 100 times");
  write_tar ("many.tar.gz", 0, 5000);
  assert_refused (LITTLE, "rank many.tar.gz", "there are more than 524288 files");
}

/* No line and no file is past a limit of its own. */
static void
test_expansion_of_many_files (void)
{
  const char *line = text_printf ("#%s\n", repeat ("x", 1022));

  write_file ("reports/r.xml", "<testsuite><testcase name='a'/></testsuite>");
  for (guint i = 0; i < 5; i++)
    write_bomb (text_printf ("reports/%u.info.gz", i), "TN:a\nSF:a.c\nDA:1,1\nend_of_record\n",
                line, 250);
  assert_refused (LITTLE, "rank reports", "may expand to 1024 MiB, or to 100 times");

  g_assert_cmpint (run ("tar cf reports.tar reports").status, ==, 0);
  assert_refused (LITTLE, "rank reports.tar", "may expand to 1024 MiB, or to 100 times");
}

static void
test_matrix_size (void)
{
  write_bomb ("tests.tcm.gz", "#tests\n", "t PASSED\n", 8192);
  assert_refused (600, "rank tests.tcm.gz", "tests.tcm.gz:4194306: A matrix of 4194305 tests");

  write_bomb ("cells.tcm.gz", text_printf ("#tests\n%s#uuts\n", repeat ("t PASSED\n", 1 << 20)),
              "a.c:1\n", 8192);
  assert_refused (LITTLE, "rank cells.tcm.gz", "1048576 tests by 65537 elements is past the limit");
}

/* The rows are never unpacked, so the index is all that such a file needs. */
static void
test_packed_expansion (void)
{
  g_autoptr (FlMeasurement) measurement = make_measurement ("p$A#f():1", "T#a 1 -");
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GString) file = g_string_new_len ("\211FLSPEC\n\1\0\0\0", 12);
  g_autoptr (GVariant) index = NULL;
  guint32 checksum;
  guint64 size;

  for (guint i = 0; i < 1 << 16; i++)
    fl_spectrum_add_test (measurement->spectrum, &(FlTest){ "t", "" });
  for (guint i = 0; i < 1 << 19; i++)
    fl_spectrum_add_probe (measurement->spectrum, 0, 1);
  fl_packed_index_write (measurement, &builder);
  index = fl_variant_to_little_endian (g_variant_builder_end (&builder));
  checksum = GUINT32_TO_LE (
      libdeflate_crc32 (0, g_variant_get_data (index), g_variant_get_size (index)));
  size = GUINT64_TO_LE (g_variant_get_size (index));
  g_string_append_len (file, (char *) &checksum, sizeof checksum);
  g_string_append_len (file, (char *) &size, sizeof size);
  g_string_append_len (file, g_variant_get_data (index), (gssize) g_variant_get_size (index));
  write_bytes ("huge.flspec", file->str, file->len);

  assert_refused (LITTLE, "rank huge.flspec", "may expand to 1024 MiB");
}

static void
test_nesting (void)
{
  const char *deep = repeat ("[", 100000);

  make_scenario ();
  assert_refused (LITTLE, text_printf ("rank vd4j --formula '%sef'", repeat ("(", 100000)),
                  "deeper than the limit of 200");
  assert_refused (LITTLE, text_printf ("rank vd4j --formula='%sef'", repeat ("-", 100000)),
                  "deeper than the limit of 200");

  write_file ("study/study.faultline", text_printf ("{\"format\": 1, \"projects\": %s", deep));
  assert_refused (LITTLE, "bugs study", "deeper than the limit of 200");

  write_file ("r.xml", text_printf ("<testsuite>%s", repeat ("<testsuite>", 100000)));
  write_file ("c.info", "TN:a\nSF:a.c\nDA:1,1\nend_of_record\n");
  assert_refused (LITTLE, "rank c.info --results r.xml", "r.xml");

  g_assert_cmpint (
      run ("sh -c 'tar cf 1.tar vd4j; for i in 1 2 3; do tar cf $((i + 1)).tar $i.tar; done'")
          .status,
      ==, 0);
  g_assert_cmpint (run_capped (LITTLE, "rank 3.tar").status, ==, 0);
  assert_refused (LITTLE, "rank 4.tar", "archives are nested deeper than the limit of 3");

  write_file ("deep/coverage.json",
              text_printf ("{\"files\": %s1%s}", repeat ("{\"a\": ", 300), repeat ("}", 300)));
  write_file ("deep/r.xml", "<testsuite><testcase name='a'/></testsuite>");
  assert_refused (LITTLE, "rank deep",
                  "coverage.json:1: brackets are nested deeper than the limit of 200");
}

/* The scanners refuse nothing: they pass over what is too deep, and find the test before it. */
static void
test_deep_source (void)
{
  static const char *const cases[][4] = {
    { "src/test/java/T.java", "T::t", "class T { @Test void t() { }\n", "class A { void m() { (" },
    { "test/t.js", "t", "it('t', () => {});\n", "describe('a', () => { `${ [<a>{" },
    { "test/t.js", "t", "it('t', () => {});\n", "if (a) for (;;) " },
    { "tests/test_t.py", "tests/test_t.py::test_t", "def test_t(): pass\n", "a = [f'{(lambda: " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      commit ("2020-01-01", "Deep", cases[i][0],
              text_printf ("%s%s", cases[i][2], repeat (cases[i][3], 20000)), NULL);
      import_bug (text_printf ("P%c-1", (char) ('a' + i)), "2019-01-01T00:00Z", cases[i][1]);
      g_assert_cmpint (run_capped (LITTLE, "mine study").status, ==, 0);
    }

  g_assert_null (strstr (csv ("bugs study"), "not-found"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/limits/on-the-size-of-a-file", test_file_size);
  test_add ("/limits/on-what-an-archive-expands-to", test_expansion);
  test_add ("/limits/on-what-many-files-expand-to", test_expansion_of_many_files);
  test_add ("/limits/on-the-size-of-a-matrix", test_matrix_size);
  test_add ("/limits/on-nesting", test_nesting);
  test_add ("/limits/deep-source-is-scanned", test_deep_source);
  test_add ("/limits/a-packed-matrix-expands-only-so-far", test_packed_expansion);

  return g_test_run ();
}
