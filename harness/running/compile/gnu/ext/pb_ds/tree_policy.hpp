#pragma once
#include "assoc_container.hpp"
