#include "engine/review/review.h"

#include <doctest/doctest.h>

#include "gomoku/pattern_player.h"

namespace goldstone::engine {
namespace {

gomoku::Game game_to_review(std::string_view pos, gomoku::Options options = {},
                            const std::vector<gomoku::Choice>& choices = {}) {
    return *gomoku::Game::replay(options, *gomoku::parse_pos(pos), choices);
}

std::vector<MoveReview> reviews_of(const gomoku::Game& game) {
    Engine engine{{.table_bytes = 1 << 20}};
    std::vector<MoveReview> reviews(game.moves().size());
    review_game(engine, {game}, 3000, {},
                [&](std::size_t move, const MoveReview& review) { reviews.at(move) = review; });
    return reviews;
}

}  // namespace

TEST_CASE("a move is classified by the share of the result that it gives away") {
    const Score win{win_value - 5};
    CHECK(classify_move({0}, {-100}) == Verdict::Fine);
    CHECK(classify_move({0}, {-150}) == Verdict::Mistake);
    CHECK(classify_move({0}, {-400}) == Verdict::Blunder);
    CHECK(classify_move({2000}, {1000}) == Verdict::Fine);
    CHECK(classify_move({-450}, -win) == Verdict::Mistake);
    CHECK(classify_move({-2000}, -win) == Verdict::Fine);
    CHECK(classify_move(win, {win_value - 15}) == Verdict::Fine);
    CHECK(classify_move(win, {900}) == Verdict::MissedWin);
}

TEST_CASE("a review finds the threat that was ignored and the win that was missed, and shows them to the five") {
    // White ignores an open three, black does not use it, and white wins with one that black ignores in turn.
    const gomoku::Game game = game_to_review("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");
    const auto reviews = reviews_of(game);
    CHECK(reviews[5].played.score.loses_in() == 4);

    const MoveReview& missed = reviews[6];
    CHECK(missed.verdict == Verdict::MissedWin);
    CHECK(missed.best.score.wins_in() == 3);
    CHECK(play_line(game.after_moves(6), missed.best.line).outcome()->winner == gomoku::Stone::Black);
    CHECK(play_line(game.after_moves(6), missed.played.line).outcome()->winner == gomoku::Stone::White);

    for (const std::size_t move : {7, 8, 9}) CHECK(reviews[move].verdict == Verdict::Fine);
    CHECK(reviews[9].played.score.wins_in() == 1);
}

TEST_CASE("a review of any game gives legal lines, and never a best move worse than the one played") {
    Random random{5};
    for (const gomoku::Rule rule : gomoku::all_rules) {
        gomoku::Game game{{.size = 9, .rule = rule}};
        while (!game.outcome()) game = *game.play(gomoku::pick_move(game, 2, random));
        const auto reviews = reviews_of(game);
        for (std::size_t move = 0; move < reviews.size(); ++move) {
            const MoveReview& review = reviews[move];
            CHECK(review.played.line.at(0) == game.moves()[move]);
            CHECK(review.best.score >= review.played.score);
            CHECK_FALSE(game.after_moves(move).refusal_at(review.best.line.at(0)));
            if (review.verdict != Verdict::Fine) CHECK(review.best.line[0] != game.moves()[move]);
        }
    }
}

TEST_CASE("the stones of a swap2 opening are always fine") {
    CHECK(reviews_of(game_to_review("h8h9a1"))[2].verdict != Verdict::Fine);
    CHECK(reviews_of(game_to_review("h8h9a1", {.swap2 = true}))[2].verdict == Verdict::Fine);
}

TEST_CASE("a review that is stopped reports nothing more") {
    Engine engine{{.table_bytes = 1 << 20}};
    std::stop_source stop;
    int reported = 0;
    review_game(engine, {game_to_review("h8h9i9g7")}, 1000, stop.get_token(), [&](std::size_t, const MoveReview&) {
        ++reported;
        stop.request_stop();
    });
    CHECK(reported == 1);
}

}  // namespace goldstone::engine
