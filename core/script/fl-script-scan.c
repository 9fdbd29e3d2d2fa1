/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-script-private.h"

FlScript *
fl_script_scan (FlSyntax syntax, const char *text)
{
  FlScript *self = fl_script_new (syntax, text);

  (syntax == FL_SYNTAX_JAVASCRIPT ? fl_js_scan : fl_python_scan) (self);

  return self;
}
