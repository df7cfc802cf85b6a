#include "engine/search.h"

#include <bitset>
#include <cmath>
#include <cstdlib>

#include "core/random.h"

namespace goldstone::engine {
namespace {

// The transposition table stores depth in quarters of a ply.
constexpr float table_depth_scale = 4;
constexpr int shortlist_shortfall = 450;
constexpr std::uint64_t vcf_nodes_at_leaf = 60;
constexpr std::uint64_t vcf_nodes_in_tree = 300;

constexpr bool is_win(int value) { return value > max_estimate; }
constexpr bool is_loss(int value) { return value < -max_estimate; }

float log_of(int count) {
    static const auto logs = [] {
        std::array<float, 64> table{};
        for (std::size_t i = 1; i < table.size(); ++i) table[i] = std::log(static_cast<float>(i));
        return table;
    }();
    return logs[std::clamp(count, 0, 63)];
}

}  // namespace

Search::Search(TranspositionTable& table, std::size_t cache_bytes, const EngineConfig& config)
    : table_{table},
      cache_{cache_bytes},
      config_{config},
      accumulator_{config.evaluator ? *config.evaluator : Evaluator::tuned(), position_} {}

void Search::start(const BoardState& state, SearchBudget budget) {
    position_.set_up(state);
    accumulator_.start();
    budget_ = std::move(budget);
    history_ = {};
    for (auto& counter_moves : counter_moves_) counter_moves.fill(no_cell);
    for (Ply& each : plies_) each.killer = no_cell;
}

CachedNode& Search::cached_node() {
    return cache_.entry(position_.key(), [&] { return accumulator_.value(); });
}

int Search::evaluate() {
    const int value = cached_node().value;
    if (config_.eval_noise == 0) return value;
    return value + Random{position_.key() ^ config_.seed}.between(-config_.eval_noise, config_.eval_noise);
}

std::optional<TableEntry> Search::probe_table() const {
    auto cached = config_.techniques.table ? table_.find(position_.key()) : std::nullopt;
    if (!cached) return cached;
    if (cached->move != no_cell && !position_.is_free(cached->move)) return std::nullopt;
    cached->value += is_win(cached->value) ? -position_.ply() : is_loss(cached->value) ? position_.ply() : 0;
    return cached;
}

void Search::store_in_table(TableEntry entry, float depth) {
    entry.value += is_win(entry.value) ? position_.ply() : is_loss(entry.value) ? -position_.ply() : 0;
    entry.depth = std::clamp(static_cast<int>(depth * table_depth_scale), 0, 255);
    table_.store(position_.key(), entry);
}

void Search::play(Cell cell) {
    table_.prefetch(position_.key_after(cell));
    cache_.prefetch(position_.key_after(cell));
    position_.play(cell);
    budget_.count_node();
}

void Search::update_pv(Cell cell) {
    Ply& here = ply();
    const auto rest = child_pv();
    here.pv[0] = static_cast<std::int16_t>(cell);
    std::copy(rest.begin(), rest.end(), here.pv.begin() + 1);
    here.pv_length = static_cast<int>(rest.size()) + 1;
}

int Search::search(int alpha, int beta, float depth, bool cut_node) {
    ply().pv_length = 0;
    if (const Win win = quick_win(position_)) return won_in(win.plies);
    if (position_.ply() >= max_ply - 16 || budget_.exhausted()) return 0;

    // A forced block costs no depth.
    if (must_block(position_)) {
        if (cannot_block(position_)) return -won_in(2);
        const Cell block = five_to_block(position_);
        play(block);
        const int value = -search(-beta, -alpha, depth, !cut_node);
        position_.undo();
        if (beta - alpha > 1) update_pv(block);
        return value;
    }
    if (won_in(5) <= alpha) return alpha;
    if (-won_in(4) >= beta) return beta;

    Node node{alpha, beta, depth, cut_node};
    const auto cached = probe_table();
    if (cached) {
        const bool fails_high = cached->at_least() && cached->value >= beta;
        const bool fails_low = cached->at_most() && cached->value <= alpha;
        const bool proven = (fails_high && is_win(cached->value)) || (fails_low && is_loss(cached->value));
        const bool deep_enough = cached->depth >= static_cast<int>(depth * table_depth_scale);
        if (proven || (!node.is_pv && deep_enough && (fails_high || fails_low))) return cached->value;
        node.table_move = cached->move;
    }
    node.static_eval = evaluate();
    if (cached && std::abs(cached->value) <= max_estimate &&
        (cached->value > node.static_eval ? cached->at_least() : cached->at_most())) {
        node.static_eval = cached->value;
    }

    Cells cells;
    if (const int plies = list_defences(position_, cells)) {
        node.context = MoveContext::Defending;
        node.best = -won_in(plies);
    }
    if (const auto value = prune_node(node)) return *value;

    if (node.table_move == no_cell && node.depth >= 4) node.depth -= margins_.unhinted_reduction;
    search_moves(node, cells);
    if (budget_.exhausted()) return 0;
    if (node.best == -win_value) return 0;  // no legal move

    const Bound bound = node.best >= beta ? Bound::Lower : node.best > alpha ? Bound::Exact : Bound::Upper;
    store_in_table({node.best_move, node.best, 0, bound}, node.depth);
    return node.best;
}

// Tries to value the node without its moves: by the static evaluation at a leaf, futility pruning or VCF.
std::optional<int> Search::prune_node(Node& node) {
    const Techniques& uses = config_.techniques;
    const bool free = node.context == MoveContext::Free;
    const bool leaf = node.depth <= (free ? 0 : -margins_.defence_depth);
    const bool may_prune = uses.pruning && !node.is_pv && !is_loss(node.beta) && !is_win(node.alpha);
    const float depth = std::max(node.depth, 0.F);
    const auto lead = static_cast<float>(node.static_eval - node.beta);

    if (leaf && lead >= 0) return node.static_eval;
    if (may_prune && lead >= depth * margins_.lead_per_ply + (free ? margins_.lead : margins_.lead_when_defending)) {
        return node.static_eval;
    }
    if (uses.fours && position_.can_make_four(position_.mover()) && !cached_node().has_no_vcf) {
        if (const Win win = threat_search(budget_).find_vcf(node.depth <= 2 ? vcf_nodes_at_leaf : vcf_nodes_in_tree)) {
            store_in_table({win.first, won_in(win.plies), 0, Bound::Lower}, node.depth + 8);
            return won_in(win.plies);
        }
        cached_node().has_no_vcf = !budget_.exhausted();
    }
    if (leaf) return node.static_eval;
    if (may_prune && depth < 5 && -lead > margins_.deficit + depth * margins_.deficit_per_ply) return node.static_eval;
    return std::nullopt;
}

// `cells` holds the defences, or else is empty, and then is filled with the nearby moves if the network is asked.
Shortlist Search::shortlist(MoveContext context, Cells& cells) {
    Shortlist& list = cached_node().shortlist;
    if (list.size > 0) return list;
    if (context == MoveContext::Free) position_.nearby(cells);
    const Policy priors = policy(context, cells);
    MovePicker moves{cells, [&](Cell cell) { return priors.of(cell); }};
    while (moves.more() && !list.has_others) {
        const Move move = moves.next();
        const auto score = static_cast<std::int16_t>(move.score);
        list.best_other = score;
        list.has_others = list.size == Shortlist::capacity || moves.top_score() - move.score > shortlist_shortfall;
        if (!list.has_others) list.entries[list.size++] = {static_cast<std::int16_t>(move.cell), score};
    }
    return list;
}

void Search::search_moves(Node& node, Cells& cells) {
    const Stone mover = position_.mover();
    Cells tried;
    const auto cuts_off = [&](Cell cell, int shortfall) {
        if (position_.is_foul(mover, cell)) return false;
        tried.add(cell);
        if (!try_move(node, cell, reduction(node, cell, shortfall))) return false;
        if (config_.techniques.history && !budget_.exhausted()) update_history(node, tried);
        return true;
    };
    if (node.table_move != no_cell && cuts_off(node.table_move, 0)) return;

    const Shortlist likeliest = shortlist(node.context, cells);
    const Cell last = position_.moves_ago(0);
    const Cell counter_move = last == no_cell ? no_cell : counter_moves_[index(mover)][last];
    const Cell killer = ply().killer;
    const auto& history = history_[index(mover)];
    const auto bonus = static_cast<int>(margins_.refutation_appeal);
    MovePicker first;
    for (const auto [cell, score] : likeliest.moves()) {
        if (!position_.is_free(cell)) continue;
        first.add(cell, score + static_cast<int>(history[cell]) + ((cell == killer) + (cell == counter_move)) * bonus);
    }
    const float depth = std::max(node.depth, 0.F);
    const auto ends_search = [&](MovePicker& moves) {
        while (moves.more()) {
            const Move move = moves.next();
            const int shortfall = std::max(first.top_score() - move.score, 0);
            if (!worth_trying(node, depth, shortfall)) return true;
            if (move.cell != node.table_move && cuts_off(move.cell, shortfall)) return true;
        }
        return false;
    };
    if (ends_search(first) || !likeliest.has_others ||
        !worth_trying(node, depth, first.top_score() - likeliest.best_other))
        return;

    if (node.context == MoveContext::Free && cells.empty()) position_.nearby(cells);
    std::bitset<cell_count> listed;
    for (const auto entry : likeliest.moves()) listed[static_cast<std::size_t>(entry.cell)] = true;
    cells.keep_if([&](Cell cell) { return !listed[static_cast<std::size_t>(cell)]; });
    const Policy priors = policy(node.context, cells);
    MovePicker others{cells, [&](Cell cell) { return priors.of(cell); }};
    ends_search(others);
}

// Nothing is pruned while every move so far loses, so that a loss which the search reports is proven.
bool Search::worth_trying(const Node& node, float depth, int shortfall) const {
    if (is_loss(node.best) || !config_.techniques.pruning) return true;
    return static_cast<float>(node.tried) < margins_.moves + depth * margins_.moves_per_ply * (1 + depth / 12) &&
           static_cast<float>(shortfall) < margins_.shortfall + depth * margins_.shortfall_per_ply;
}

// Moves are reduced more the later they come, the lower their score and the deeper the node.
float Search::reduction(const Node& node, Cell cell, int shortfall) const {
    if (node.tried == 0 || !config_.techniques.reductions) return 0;
    const float scale = log_of(static_cast<int>(node.depth) + 1);
    float plies = scale * (margins_.reduction_by_rank * log_of(node.tried + 1) +
                           margins_.reduction_by_shortfall * static_cast<float>(shortfall) / policy_per_logit);
    if (node.is_pv) plies -= margins_.reduction_spared_on_line;
    if (node.cut_node) plies += margins_.reduction_at_cuts;
    if (position_.threat(position_.mover(), cell) >= Threat::Three) plies += margins_.reduction_of_threats;
    if (node.context == MoveContext::Defending) plies += margins_.reduction_of_defences;
    return std::max(plies, 0.F);
}

int Search::search_move(Cell cell, const Node& node, float reduction) {
    const float depth = node.depth - (node.context == MoveContext::Defending ? margins_.defence_cost : 1);
    play(cell);
    int value = node.alpha + 1;
    if (reduction > 0.25F && depth > 0) value = -search(-node.alpha - 1, -node.alpha, depth - reduction, true);
    if (value > node.alpha && (!node.is_pv || node.tried > 0)) {
        value = -search(-node.alpha - 1, -node.alpha, depth, !node.cut_node);
    }
    if (node.is_pv && value > node.alpha && (node.tried == 0 || value < node.beta)) {
        value = -search(-node.beta, -node.alpha, depth, false);
    }
    position_.undo();
    return value;
}

// Searches one move and updates the node. Returns true on a beta cutoff, or if the budget has run out.
bool Search::try_move(Node& node, Cell cell, float reduction) {
    const int value = search_move(cell, node, reduction);
    ++node.tried;
    if (budget_.exhausted()) return true;
    node.best = std::max(node.best, value);
    if (value <= node.alpha) return false;
    node.best_move = cell;
    node.alpha = value;
    if (node.is_pv) update_pv(cell);
    return value >= node.beta;
}

void Search::update_history(const Node& node, const Cells& tried) {
    const std::size_t mover = index(position_.mover());
    const float step = std::clamp(0.012F + 0.018F * node.depth, 0.012F, 0.2F);
    for (const Cell cell : tried) {
        float& history = history_[mover][cell];
        history += step * ((cell == node.best_move ? margins_.history_appeal : -margins_.history_appeal) - history);
    }
    if (node.context == MoveContext::Free) ply().killer = node.best_move;
    if (const Cell last = position_.moves_ago(0); last != no_cell) {
        counter_moves_[mover][last] = static_cast<std::int16_t>(node.best_move);
    }
}

}  // namespace goldstone::engine
