/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "programs.h"
#include "server.h"
#include "trackers/fl-trackers.h"

#define TOKEN "ghp_s3cr3t"
#define JIRA(key) "/jira/rest/api/2/issue/" key "?fields=created,resolutiondate,summary,description"
#define JIRA_REPLY                                                                                 \
  "{\"key\": \"NEW-9\", \"fields\": {\"created\": \"2011-08-27T10:11:12.000+0200\", "              \
  "\"resolutiondate\": \"2011-09-01T20:00:00.500-0500\"}}"
#define JIRA_TIMES "2011-08-27T08:11:12Z,2011-09-02T01:00:00Z,tracker,tracker"
#define GITHUB_REPLY                                                                               \
  "{\"created_at\": \"2015-01-02T03:04:05Z\", \"closed_at\": \"2015-02-03T04:05:06Z\"}"
#define GITHUB_TIMES "2015-01-02T03:04:05Z,2015-02-03T04:05:06Z"
#define ISSUE(n) "/repos/o/r/issues/" #n

static const char *const variables[] = { "FAULTLINE_GITHUB_API", "FAULTLINE_GOOGLE_CODE_API",
                                         "FAULTLINE_SOURCEFORGE_API" };

/* Every tracker is this server, and the cache is empty. */
static Server *
start (void)
{
  Server *server = server_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i], server_url (server), TRUE);
  g_setenv ("XDG_CACHE_HOME", keep (g_canonicalize_filename ("cache", NULL)), TRUE);
  g_setenv ("GITHUB_TOKEN", TOKEN "\n", TRUE);

  return server;
}

static void
add_to (const char *study, const char *bug, const char *report)
{
  write_file ("bugs.csv", text_printf ("bug,fix,report\n%s,0123456789,%s\n", bug, report));
  cli_ok ("import csv %s --from bugs.csv", study);
}

static void
add (const char *bug, const char *report)
{
  add_to ("study", bug, report);
}

static const char *
jira_page (Server *server, const char *key)
{
  return text_printf ("%s/jira/browse/%s", server_url (server), key);
}

static void
test_addresses (void)
{
#define CLOUD "https://hibernate.atlassian.net"
#define CLOUD_API CLOUD "/rest/api/2/issue/HHH-7?fields=created,resolutiondate,summary,description"
#define ARCHIVE "https://storage.googleapis.com/google-code-archive/v2/code.google.com/"
  static const char *const cases[][2] = {
    { "https://issues.apache.org/jira/browse/cli-1?focusedId=3#c",
      "https://issues.apache.org" JIRA ("CLI-1") },
    { "https://issues.apache.org/jira/projects/CLI/issues/CLI-1?filter=allopenissues",
      "https://issues.apache.org" JIRA ("CLI-1") },
    { "https://issues.apache.org/jira/secure/RapidBoard.jspa?rapidView=1&selectedIssue=CLI-1",
      "https://issues.apache.org" JIRA ("CLI-1") },
    { CLOUD "/browse/HHH-7?atlOrigin=eyJpIjoi", CLOUD_API },
    { CLOUD "/issues/HHH-7?jql=project%3DHHH", CLOUD_API },
    { CLOUD "/issues/?jql=project%3DHHH&selectedIssue=HHH-7", CLOUD_API },
    { CLOUD "/jira/software/c/projects/HHH/issues/HHH-7?filter=allissues", CLOUD_API },
    { CLOUD "/jira/software/projects/HHH/boards/74/backlog?epics=visible&selectedIssue=hhh-7&a=b",
      CLOUD_API },
    { CLOUD "/jira/core/projects/HHH/board?selectedIssue=HHH-7", CLOUD_API },
    { CLOUD "/jira/servicedesk/projects/HHH/queues/custom/1/HHH-7", CLOUD_API },
    { CLOUD "/servicedesk/customer/portal/2/HHH-7", CLOUD_API },
    { CLOUD "/rest/api/3/issue/HHH-7", CLOUD_API },
    { CLOUD "/jira/software/c/projects/HHH/boards/393", NULL },
    { "https://github.com/jhy/jsoup/issues/23#issuecomment-1",
      "https://api.github.com/repos/jhy/jsoup/issues/23" },
    { "https://github.com/google/gson/pull/719/",
      "https://api.github.com/repos/google/gson/issues/719" },
    { "https://code.google.com/archive/p/mockito/issues/79",
      ARCHIVE "mockito/issues/issue-79.json" },
    { "http://code.google.com/p/mockito/issues/detail?id=79",
      ARCHIVE "mockito/issues/issue-79.json" },
    { ARCHIVE "closure-compiler/issues/issue-253.json",
      ARCHIVE "closure-compiler/issues/issue-253.json" },
    { "https://sourceforge.net/p/jfreechart/patches/213/",
      "https://sourceforge.net/rest/p/jfreechart/patches/213" },
    { "https://github.com.example.org/o/r/issues/1", NULL },
    { "https://github.com/o/../issues/1", NULL },
    { "file:///etc/browse/A-1", NULL },
    { "UNKNOWN", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_unsetenv (variables[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (keep (fl_trackers_locate (cases[i][0])), ==, cases[i][1]);
}

static void
test_jira_and_github (void)
{
  g_autoptr (Server) server = start ();
  const char *table;

  server_reply (server, JIRA ("A-1"), 200, "", JIRA_REPLY);
  server_reply (server, JIRA ("A-2"), 200, "",
                "{\"fields\": {\"created\": \"2011-08-27T10:11:12.000+0000\", \"resolutiondate\": "
                "null, \"resolution\": null}}");
  server_reply (server, ISSUE (3), 200, "", GITHUB_REPLY);
  add ("P-1", jira_page (server, "A-1"));
  add ("P-2", jira_page (server, "A-2"));
  add ("P-3", "https://github.com/o/r/pull/3");

  table = csv ("dates study");
  assert_contains (table, "P-1," JIRA_TIMES);
  assert_contains (table, "P-2,2011-08-27T10:11:12Z,,tracker,,");
  assert_contains (csv ("bugs study"), "P-3," GITHUB_TIMES);
  assert_contains (server_log (server), "[User-Agent: Faultline/");
  assert_contains (server_log (server), "[Accept: application/vnd.github+json]");
  assert_contains (server_log (server), "[X-GitHub-Api-Version: 2022-11-28]");
}

static void
test_texts (void)
{
  g_autoptr (Server) server = start ();

  server_reply (server, ISSUE (1), 200, "",
                "{\"created_at\": \"2015-01-02T03:04:05Z\", \"title\": \"It crashes\", \"body\": "
                "\"On start\"}");
  write_file (
      "bugs.csv",
      "bug,fix,report,reported,resolved\n"
      "P-1,0123456789,https://github.com/o/r/issues/1,2014-01-01T00:00Z,2014-02-01T00:00Z\n");
  cli_ok ("import csv study --from bugs.csv");

  cli_ok ("dates study --texts");
  assert_contains (read_file ("study/stories/P-1.report.json"), "It crashes");
  assert_contains (read_file ("study/stories/P-1.report.json"), "On start");
  assert_contains (csv ("bugs study"), "P-1,2014-01-01T00:00:00Z,2014-02-01T00:00:00Z");

  cli_ok ("dates study --forget");
  g_assert_false (g_file_test ("study/stories/P-1.report.json", G_FILE_TEST_EXISTS));
}

static void
test_google_code (void)
{
  g_autoptr (Server) server = start ();

#define COMMENTS                                                                                   \
  "\"comments\": [{\"id\": 0, \"timestamp\": 86400}, {\"timestamp\": 90000}, {\"timestamp\": "     \
  "172800}]}"
  server_reply (server, "/v2/code.google.com/p/issues/issue-1.json", 200,
                "Content-Type: application/octet-stream\n", "{\"status\": \"Fixed\", " COMMENTS);
  server_reply (server, "/v2/code.google.com/p/issues/issue-2.json", 200, "",
                "{\"status\": \"Accepted\", " COMMENTS);
  add ("P-1", "https://code.google.com/archive/p/p/issues/1");
  add ("P-2", "https://code.google.com/archive/p/p/issues/2");

  assert_contains (csv ("dates study"),
                   "P-1,1970-01-02T00:00:00Z,1970-01-03T00:00:00Z,tracker,estimate,");
  assert_contains (csv ("dates study"), "P-2,1970-01-02T00:00:00Z,,");
  assert_contains (csv ("bugs study --bug P-1"), "resolution-estimated");
}

static void
test_sourceforge (void)
{
#define POST(day, text)                                                                            \
  "{\"timestamp\": \"2010-01-" day " 10:00:00.123000\", \"text\": \"" text "\"}"
#define CHAT POST ("02", "closed, I hope") ", "
#define CLOSING(day) POST (day, "- **status**: open --> closed-fixed")
#define TICKET                                                                                     \
  "{\"ticket\": {\"created_date\": \"2010-01-01 09:00:00\", \"mod_date\": \"2020-01-01 "           \
  "00:00:00\", \"status\": \"%s\", \"discussion_thread_url\": \"%s/thread/\", "                    \
  "\"discussion_thread\": {\"posts\": [%s]}}}"
  g_autoptr (Server) server = start ();
  const char *url = server_url (server);
  const char *table;

  server_reply (
      server, "/rest/p/x/bugs/1", 200, "",
      text_printf (TICKET, "closed", url,
                   CLOSING ("03") ", " POST ("04", "- **Status**: closed-fixed --> closed")));
  server_reply (server, "/rest/p/x/bugs/2", 200, "",
                text_printf (TICKET, "closed", url,
                             CHAT CHAT CHAT CHAT CHAT CHAT CHAT CHAT CHAT CLOSING ("03")));
  server_reply (server, "/thread/?limit=100&page=0", 200, "",
                "{\"thread\": {\"limit\": 2, \"posts\": [" CHAT CLOSING ("03") "]}}");
  server_reply (server, "/thread/?limit=100&page=1", 200, "",
                "{\"thread\": {\"limit\": 2, \"posts\": [" CLOSING ("09") "]}}");
  server_reply (server, "/rest/p/x/bugs/3", 200, "",
                text_printf (TICKET, "open", url, CLOSING ("03")));
  server_reply (server, "/rest/p/x/bugs/4", 200, "", text_printf (TICKET, "closed", url, ""));
  for (guint i = 1; i <= 4; i++)
    add (text_printf ("P-%u", i), text_printf ("https://sourceforge.net/p/x/bugs/%u", i));

  table = csv ("dates study");
  assert_contains (table, "P-1,2010-01-01T09:00:00Z,2010-01-03T10:00:00Z,");
  assert_contains (table, "P-2,2010-01-01T09:00:00Z,2010-01-09T10:00:00Z,");
  assert_contains (table, "P-3,2010-01-01T09:00:00Z,,");
  assert_contains (table, "P-4,2010-01-01T09:00:00Z,,");
}

static void
test_cache (void)
{
  g_autoptr (Server) server = start ();
  const char *before;

  server_reply (server, JIRA ("A-1"), 200, "", JIRA_REPLY);
  add ("P-1", jira_page (server, "A-1"));
  add ("P-2", jira_page (server, "a-1"));
  add_to ("other", "P-1", jira_page (server, "A-1"));

  cli_ok ("dates study");
  before = fingerprint ("study");
  cli_ok ("dates study");
  assert_contains (csv ("dates other"), JIRA_TIMES);
  g_assert_cmpstr (fingerprint ("study"), ==, before);
  g_assert_cmpuint (server_count (server), ==, 1);

  cli_ok ("dates study --refresh");
  g_assert_cmpuint (server_count (server), ==, 2);
}

static void
test_typed_times_win (void)
{
  g_autoptr (Server) server = start ();

  server_reply (server, JIRA ("A-1"), 200, "", JIRA_REPLY);
  add ("P-1", jira_page (server, "A-1"));
  cli_ok ("add study --bug P-1 --reported 2011-01-01");
  assert_contains (csv ("dates study"), "2011-01-01T00:00:00Z,2011-09-02T01:00:00Z,user,tracker");
  assert_contains (csv ("dates study --forget"), "2011-01-01T00:00:00Z,,user,,");

  cli_ok ("dates study");
  cli_ok ("add study --bug P-1 --report %s", jira_page (server, "A-2"));
  assert_contains (csv ("bugs study"), "P-1,2011-01-01T00:00:00Z,,");

  cli_ok ("add study --bug P-1 --resolved 2011-02-01");
  cli_ok ("dates study --all --refresh");
  g_assert_cmpuint (server_count (server), ==, 1);
}

static void
test_token (void)
{
  g_autoptr (Server) server = start ();
  g_autoptr (Server) stranger = server_new ();
  Outcome outcome;

  server_reply (server, ISSUE (1), 301, "Location: /repositories/7/issues/1\n", "");
  server_reply (server, "/repositories/7/issues/1", 200, "", GITHUB_REPLY);
  server_reply (server, ISSUE (2), 302,
                text_printf ("Location: %s/elsewhere\n", server_url (stranger)), "");
  server_reply (server, ISSUE (3), 401, "", "{\"message\": \"Bad credentials: " TOKEN "\"}");
  server_reply (stranger, "/elsewhere", 200, "", GITHUB_REPLY);
  server_reply (stranger, JIRA ("A-1"), 200, "", JIRA_REPLY);
  for (guint i = 1; i <= 3; i++)
    add (text_printf ("P-%u", i), text_printf ("https://github.com/o/r/issues/%u", i));
  add ("P-4", jira_page (stranger, "A-1"));

  outcome = cli ("dates study --format csv");
  assert_contains (outcome.out, "P-1," GITHUB_TIMES);
  assert_contains (outcome.out, "P-2," GITHUB_TIMES);
  assert_contains (outcome.err, "the token was refused");
  g_assert_true (g_regex_match_simple ("^/repositories/7.*\\[Authorization: Bearer " TOKEN "\\]",
                                       server_log (server), G_REGEX_MULTILINE, 0));

  g_assert_cmpuint (server_count (stranger), ==, 2);
  g_assert_null (
      strstr (text_printf ("%s%s%s", server_log (stranger), outcome.out, outcome.err), TOKEN));
  g_assert_cmpint (run ("grep -r " TOKEN " study cache").status, ==, 1);

  g_setenv ("GITHUB_TOKEN", TOKEN "\r\nX-Other: 1", TRUE);
  outcome = cli ("dates study");
  assert_contains (outcome.err, "characters that no token has");
  g_assert_null (strstr (outcome.err, TOKEN));
}

static guint
count_tokens (Server *server)
{
  g_auto (GStrv) parts = g_strsplit (server_log (server), "Bearer " TOKEN, -1);

  return g_strv_length (parts) - 1;
}

static void
test_refused_token (void)
{
  for (guint status = 401; status <= 403; status += 2)
    {
      g_autoptr (Server) server = start ();
      const char *study = text_printf ("study-%u", status);
      Outcome outcome;

      server_reply (server, ISSUE (1), status, "", "{\"message\": \"Bad credentials\"}");
      for (guint i = 1; i <= 3; i++)
        {
          server_reply (server, text_printf ("/repos/o/r/issues/%u", i), 200, "", GITHUB_REPLY);
          add_to (study, text_printf ("P-%u", i),
                  text_printf ("https://github.com/o/r/issues/%u", i));
        }

      outcome = cli ("dates %s --refresh --format csv", study);
      g_assert_cmpint (outcome.status, ==, 0);
      assert_contains (outcome.out, "P-1," GITHUB_TIMES);
      assert_contains (outcome.out, "P-3," GITHUB_TIMES);
      assert_contains (outcome.err, "the token was refused");
      g_assert_cmpuint (server_count (server), ==, 4);
      g_assert_cmpuint (count_tokens (server), ==, 1);
    }
}

static void
test_forbidden_report (void)
{
  g_autoptr (Server) server = start ();

  server_reply (server, ISSUE (1), 403, "", "{\"message\": \"Repository access blocked\"}");
  server_reply (server, ISSUE (2), 200, "", GITHUB_REPLY);
  add ("P-1", "https://github.com/o/r/issues/1");
  add ("P-2", "https://github.com/o/r/issues/2");

  assert_contains (cli ("dates study").err, "access to the report was refused");
  g_assert_cmpuint (count_tokens (server), ==, 2);
}

/* 4102444800 is the start of 2100. A second is added for safety. */
static void
test_reset_is_a_date (void)
{
  static const struct
  {
    guint status;
    const char *headers;
    const char *shown;
  } cases[] = {
    { 403, "X-RateLimit-Remaining: 0\nX-RateLimit-Reset: 4102444800\n", "2100-01-01T00:00:01Z" },
    { 429, "X-RateLimit-Reset: 2100-01-01T00:00Z\n", "2100-01-01T00:00:01Z" },
    { 429, "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\n", "2100-01-01T00:00:00Z" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Server) server = start ();

      server_reply (server, JIRA ("A-1"), cases[i].status, cases[i].headers, "");
      add ("P-1", jira_page (server, "A-1"));
      assert_contains (cli ("dates study").err, text_printf ("until %s.", cases[i].shown));
      g_assert_cmpuint (server_count (server), ==, 1);
    }
}

static void
test_rate_limits (void)
{
  g_autoptr (Server) server = start ();
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  Outcome outcome;

  server_reply (server, JIRA ("A-1"), 429, "Retry-After: 1\n", "");
  server_reply (server, JIRA ("A-1"), 200, "", JIRA_REPLY);
  server_reply (
      server, ISSUE (2), 403,
      text_printf ("x-ratelimit-remaining: 0\nx-ratelimit-reset: %" G_GINT64_FORMAT "\n", now),
      "{}");
  server_reply (server, ISSUE (2), 200,
                text_printf ("x-ratelimit-remaining: 0\nx-ratelimit-reset: %" G_GINT64_FORMAT "\n",
                             now + 3600),
                GITHUB_REPLY);
  add ("P-1", jira_page (server, "A-1"));
  add ("P-2", "https://github.com/o/r/issues/2");
  add ("P-3", "https://github.com/o/r/issues/3");

  outcome = cli ("dates study");
  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "Waiting");
  assert_contains (outcome.err, "P-3: https://github.com/o/r/issues/3: 127.0.0.1 limits the rate");
  g_assert_cmpuint (server_count (server), ==, 4);
  assert_contains (csv ("bugs study"), "P-1,2011-08-27T08:11:12Z");
  assert_contains (csv ("bugs study"), "P-2," GITHUB_TIMES);
}

static void
test_failures (void)
{
  static const struct
  {
    guint status;
    const char *headers;
    const char *body;
    const char *message;
  } cases[] = {
    { 404, "", "", "no such report" },
    { 410, "", "", "was deleted" },
    { 500, "", "", "HTTP 500" },
    { 200, "", "<html>Log in</html>", "not JSON" },
    { 200, "", "{\"created_at\": \"2015", "cut off" },
    { 200, "", "{\"closed_at\": null}", "“created_at”: it is missing" },
    { 200, "", "{\"created_at\": \"soon\"}", "“soon” is not a time" },
    { 302, "Location: " ISSUE (7) "\n", "", "more often than the limit of 8" },
    { 302, "Location: file:///etc/passwd\n", "", "not a web address" },
    { 0, "", "", "timed out after 1 s" },
  };
  g_autoptr (Server) server = start ();
  Outcome outcome;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      server_reply (server, text_printf ("/repos/o/r/issues/%u", i), cases[i].status,
                    cases[i].headers, cases[i].body);
      add (text_printf ("P-%u", i), text_printf ("https://github.com/o/r/issues/%u", i));
    }
  server_reply (server, JIRA ("A-1"), 200, "", JIRA_REPLY);
  add ("Q-1", text_printf ("%s/show_bug.cgi?id=1", server_url (server)));
  add ("Q-2", jira_page (server, "A-1"));

  outcome = cli ("dates study --timeout 1");
  g_assert_cmpint (outcome.status, ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (outcome.err, cases[i].message);
  assert_contains (outcome.err, "this is no report in Jira");
  assert_contains (outcome.err, "11 of 12 failed");
  assert_contains (csv ("bugs study"), "Q-2,2011-08-27T08:11:12Z");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/dates/knows-each-trackers-addresses", test_addresses);
  test_add ("/dates/reads-jira-and-github", test_jira_and_github);
  test_add ("/dates/marks-the-archives-resolution-as-an-estimate", test_google_code);
  test_add ("/dates/finds-sourceforges-last-closing-post", test_sourceforge);
  test_add ("/dates/keeps-the-title-and-the-text", test_texts);
  test_add ("/dates/asks-about-a-report-once", test_cache);
  test_add ("/dates/typed-times-win", test_typed_times_win);
  test_add ("/dates/the-token-goes-to-one-host-and-is-not-kept", test_token);
  test_add ("/dates/a-refused-token-is-not-sent-again", test_refused_token);
  test_add ("/dates/a-forbidden-report-does-not-cost-the-token", test_forbidden_report);
  test_add ("/dates/a-rate-limits-reset-is-shown-as-a-date", test_reset_is_a_date);
  test_add ("/dates/honours-rate-limits", test_rate_limits);
  test_add ("/dates/goes-on-past-each-kind-of-failure", test_failures);

  return g_test_run ();
}
