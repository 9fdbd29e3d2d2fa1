#include "experiments/fl-trial-cache.h"

#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "config.h"

struct _FlTrialCache
{
  GString *plan;
  GPtrArray *named; /* a path, and then its stamp */
  char *identity;   /* NULL until the first trial is put */
};

static void
add_named_files (FlTrialCache *self, const char *command)
{
  g_auto (GStrv) words = NULL;

  if (command == NULL || !g_shell_parse_argv (command, NULL, &words, NULL))
    return;

  for (GStrv word = words; *word != NULL; word++)
    if (strchr (*word, '/') != NULL)
      {
        const char *start = strchr (*word, '/');
        char *path = g_strndup (start, strcspn (start, ";&|)"));

        g_ptr_array_add (self->named, path);
        g_ptr_array_add (self->named, fl_file_dup_stamp (path));
      }
}

FlTrialCache *
fl_trial_cache_new (const FlTestPlan *plan)
{
  FlTrialCache *self = g_new0 (FlTrialCache, 1);
  g_autofree char *settings = fl_settings_to_string (plan->settings);
  g_autofree char *only = plan->only != NULL ? g_strjoinv ("\n", (GStrv) plan->only) : NULL;
  g_autofree char *benchmark = plan->defects4j_bug != NULL
                                   ? fl_settings_to_string (plan->defects4j_bug->benchmark)
                                   : NULL;
  const char *parts[] = { PACKAGE_VERSION, plan->origin, plan->build, plan->test,
                          plan->results,   settings,     only,        benchmark };

  self->plan = g_string_new (NULL);
  g_string_printf (self->plan, "%u %u %d", plan->timeout, MAX (plan->repeat, 1), plan->is_lenient);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_string_append (g_string_append_c (self->plan, '\0'), parts[i] != NULL ? parts[i] : "");

  self->named = g_ptr_array_new_with_free_func (g_free);
  add_named_files (self, plan->build);
  add_named_files (self, plan->test);
  add_named_files (self, fl_settings_get (plan->settings, "build"));
  add_named_files (self, fl_settings_get (plan->settings, "test-command"));

  return self;
}

void
fl_trial_cache_free (FlTrialCache *self)
{
  g_string_free (self->plan, TRUE);
  g_ptr_array_unref (self->named);
  g_free (self->identity);
  g_free (self);
}

static char *
identify (FlTrialCache *self)
{
  for (guint i = 0; i < self->named->len; i += 2)
    {
      g_autofree char *stamp = fl_file_dup_stamp (self->named->pdata[i]);

      g_string_append_printf (self->plan, "\n%s",
                              g_str_equal (stamp, self->named->pdata[i + 1]) ? stamp : "");
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, self->plan->str,
                                        (gssize) self->plan->len);
}

static char *
dup_path (FlTrialCache *self, FlSnapshot *tree)
{
  g_autofree char *digest = fl_snapshot_dup_digest (tree);
  g_autofree char *name = g_build_filename (self->identity, digest, NULL);

  return fl_cache_get_path ("trials", name);
}

FlTrial *
fl_trial_cache_get (FlTrialCache *self, FlSnapshot *tree)
{
  g_autofree char *path = g_atomic_pointer_get (&self->identity) != NULL ? dup_path (self, tree)
                                                                         : NULL;
  g_autoptr (GBytes) bytes = path != NULL ? fl_file_read (path, NULL) : NULL;

  return bytes != NULL ? fl_trial_decode (bytes) : NULL;
}

void
fl_trial_cache_put (FlTrialCache *self, FlSnapshot *tree, const FlTrial *trial)
{
  g_autoptr (GBytes) bytes = fl_trial_encode (trial);
  g_autofree char *path = NULL;

  if (g_once_init_enter (&self->identity))
    g_once_init_leave (&self->identity, identify (self));

  path = dup_path (self, tree);
  if (trial->state != FL_TRIAL_LATE && trial->state != FL_TRIAL_GARBLED && !trial->timed_out)
    fl_file_write_with_parents (path, bytes, NULL);
}
