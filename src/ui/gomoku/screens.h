// The gomoku screens.
#pragma once

#include "ui/gomoku/local_screen.h"
#include "ui/gomoku/review/puzzle_screen.h"
#include "ui/gomoku/review/review_screen.h"
#include "ui/gomoku/study/study_screen.h"
#include "ui/gomoku/table_screen.h"
#include "ui/gomoku/tables_card.h"
