#include "study/fl-configure.h"

#include "study/fl-study-file.h"

static gboolean
apply (FlStudy *study, gpointer data, GError **error)
{
  const FlSettingsChange *change = data;
  g_autoptr (GPtrArray) bugs = fl_study_select (study, &change->selection, error);

  for (guint i = 0; bugs != NULL && i < bugs->len; i++)
    {
      FlBug *bug = bugs->pdata[i];
      FlSettings *settings = change->selection.bugs != NULL ? bug->settings
                                                            : bug->project->settings;

      for (GStrv name = change->unset; name != NULL && *name != NULL; name++)
        g_tree_remove (settings, *name);
      fl_settings_overlay (settings, change->set);
    }

  return bugs != NULL;
}

FlStudy *
fl_configure (const char *path,
              const FlSettingsChange *change,
              GCancellable *cancellable,
              GError **error)
{
  return fl_study_edit (path, apply, (gpointer) change, cancellable, error);
}
