#pragma once

#include "study/fl-study.h"
