/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "frameworks/fl-python-runs.h"

/* The runner takes unittest for a project whose Python has no pytest. */
static gboolean
recognizes (const FlProjectFiles *project)
{
  return project->layout->language != NULL && project->layout->language->syntax == FL_SYNTAX_PYTHON;
}

static const FlSetting own_settings[] = {
  { "python", FL_SETTING_HOST_PATH, N_ ("The Python program, or the folder of its environment") },
  { "python-options", FL_SETTING_TEXTS,
    N_ ("More arguments for pytest, unittest or the test script, a word each") },
  { "test-script", FL_SETTING_TREE_PATH, N_ ("A Python script that runs the tests with unittest") },
  { NULL },
};

static const FlToolSentence tool_sentences[] = {
  { "python", N_ ("The version of Python was %s.") },
  { "pytest", N_ ("The version of pytest was %s.") },
  { NULL },
};

const FlFramework fl_pytest_framework = {
  .name = "pytest",
  .title = "pytest",
  .heading = N_ ("Python"),
  .settings = own_settings,
  .tool_sentences = tool_sentences,
  .recognizes = recognizes,
  FL_PYTHON_FRAMEWORK_MEMBERS,
};
