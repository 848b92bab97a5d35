#include "runtime/match_picture.hpp"

#include <algorithm>

#include "display/svg.hpp"

namespace games {

namespace {

/// For a game that declares no board.
class DiagramDisplay final : public detail::AnyDisplay {
 public:
  explicit DiagramDisplay(const Match& view) : view_(view) {
    display::Panel& panel = board_.panels.emplace_back();
    const std::string diagram = view.diagram();
    for (const std::string_view row : detail::split_lines(diagram)) {
      panel.background.push_back(
          display::text(14, panel.height + 22, display::unbreakable(row), display::colours::bright,
                        {.size = 16, .monospace = true, .left_aligned = true}));
      panel.width = std::max(panel.width, 28 + display::text_width(row, 18));
      panel.height += 20;
    }
    panel.height += 24;
  }

  const display::Board& board() const override { return board_; }

  detail::LastTurn last_turn() const override {
    return {view_.history_from(std::max<std::size_t>(view_.move_count(), 1) - 1)};
  }

  std::optional<std::vector<std::string>> cells_of(std::string_view) const override {
    return std::vector<std::string>{};
  }

  detail::TextChoices choices() const override {
    constexpr std::size_t max_buttons = 40;
    detail::TextChoices choices;
    if (view_.legal_move_count() > max_listed_moves) return choices;
    for (const std::string& move : view_.legal_moves()) {
      if (choices.size() < max_buttons) choices.push_back({move, {}});
    }
    return choices;
  }

 private:
  Match view_;
  display::Board board_{.pieces = {display::PieceStyle::Kind::none}, .prompts = {.entry = "Move"}};
};

}  // namespace

std::unique_ptr<detail::AnyDisplay> detail::display_of(const Match& match, Player viewer) {
  if (!match.game().display) return std::make_unique<DiagramDisplay>(match);
  auto shown = across_modules([&] { return match.game().display(match, viewer); });
  if (shown) return shown;
  throw InvalidOption(concat(match.name(), "'s display is not for the type of this match"));
}

display::Layers detail::basic_layers(const Match& view, const AnyDisplay& shown,
                                     const Seating& seating) {
  return {.title = view.game().title,
          .status = status(view, seating),
          .status_player = seating.resigned ? seating.person.value_or(opponent(*seating.resigned))
                           : view.is_over() ? view.winner()
                                            : view.to_move(),
          .last_turn = shown.last_turn()};
}

display::ShownMove detail::shown_move(const AnyDisplay& shown, const std::string& move) {
  const auto is_off_board = [&](const std::string& cell) { return !shown.board().find(cell); };
  auto cells = shown.cells_of(move);
  if (cells) {
    std::erase_if(*cells, is_off_board);  // A move from a counter is shown where it ends.
  } else if (cells = cells_named_in(move); std::ranges::any_of(*cells, is_off_board)) {
    throw InvalidOption(quote(move) + " is not on this board");
  }
  cells->erase(std::unique(cells->begin(), cells->end()), cells->end());
  return {move, *std::move(cells)};
}

std::vector<display::ShownMove> detail::shown_values(const AnyDisplay& shown,
                                                     const MoveValues& values, const Stop& stop) {
  std::vector<display::ShownMove> moves;
  for (const auto& [move, text, is_best] : values.moves) {
    stop.check();
    moves.push_back({move, shown_move(shown, move).cells, text, is_best});
  }
  return moves;
}

std::string Match::svg(const PictureSettings& settings, const Stop& stop) const {
  // The picture is made from a view, so that no secret can get into it.
  const Match seen = view(settings.player);
  return detail::across_modules([&] {
    const auto shown = detail::display_of(seen);
    display::Layers layers = detail::basic_layers(seen, *shown, {});
    if (settings.heat) {
      auto chances = shown->heat(stop);
      if (!chances) throw InvalidOption(name() + " has no heat map");
      layers.heat = *std::move(chances);
    }
    layers.values = detail::shown_values(*shown, settings.values, stop);
    for (const std::string& move : settings.arrows) {
      layers.arrows.push_back(detail::shown_move(*shown, move));
    }
    layers.caption = settings.caption;
    layers.flipped = settings.flipped;
    layers.size = settings.size;
    return display::svg(shown->board(), layers);
  });
}

}  // namespace games
