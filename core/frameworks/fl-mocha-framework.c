/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "frameworks/fl-node-runs.h"

/* The runner takes the framework that package.json names. */
static gboolean
recognizes (const FlProjectFiles *project)
{
  return project->layout->language != NULL
         && project->layout->language->syntax == FL_SYNTAX_JAVASCRIPT;
}

static const FlSetting own_settings[] = {
  { "mocha-options", FL_SETTING_TEXTS,
    N_ ("Mocha’s arguments, a word each, in place of the test script’s") },
  { "runner-options", FL_SETTING_TEXTS, N_ ("The same for Jest, Vitest or “node --test”") },
  { "modules", FL_SETTING_HOST_PATH, N_ ("A node_modules folder with the project’s packages") },
  { "node", FL_SETTING_HOST_PATH, N_ ("The Node.js program") },
  { NULL },
};

static const FlToolSentence tool_sentences[] = {
  { "node", N_ ("JavaScript was tested with Node.js %s.") },
  { "mocha", N_ ("The version of Mocha was %s.") },
  { "jest", N_ ("The version of Jest was %s.") },
  { "vitest", N_ ("The version of Vitest was %s.") },
  { NULL },
};

const FlFramework fl_mocha_framework = {
  .name = "mocha",
  .title = N_ ("Mocha"),
  .heading = N_ ("JavaScript"),
  .settings = own_settings,
  .tool_sentences = tool_sentences,
  .recognizes = recognizes,
  FL_NODE_FRAMEWORK_MEMBERS,
};
