#pragma once

// Everything that a program linking puffin::core needs.

#include "puffin/generate/generate.hpp"
#include "puffin/index/build_index.hpp"
#include "puffin/predict/predictor.hpp"
#include "puffin/save/saved_index.hpp"
#include "puffin/space/distance.hpp"
