// The module's one function, which answers a request in JSON with a reply in JSON.

#include <new>
#include <variant>

#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/json/src.hpp>

#include <games/runtime/web.hpp>

#include "catalogue.hpp"
#include "core/unicode.hpp"
#include "page_game.hpp"
#include "page_puzzle.hpp"
#include "searches.hpp"

namespace games::web {

namespace {

class Module {
 public:
  Module() { add_web_games(registry_); }

  json::value reply_to(const json::value& request) {
    const std::string kind = member(request, "kind");
    const json::value& value = request.at("value");
    if (kind == "job") return searches_.run(value);
    if (kind == "catalogue") {
      return {{"games", catalogue(registry_, member(value, "language"))},
              {"puzzles", puzzle_pictures()}};
    }
    if (kind == "make_puzzle") return {{"link", json::value_from(make_puzzle(value))}};
    // A file comes as hexadecimal digits, since it may be in any encoding.
    if (kind == "read_file")
      return read_file(boost::algorithm::unhex(json::value_to<std::string>(value)));
    if (kind == "open") {
      open(member<Link>(value, "link"), optional_member(value, "record"),
           member(value, "language"));
    } else {
      std::visit([&](auto& shown) { shown.obey(kind, value); }, shown_.value());
    }
    return std::visit([](const auto& shown) { return shown.screen(); }, shown_.value());
  }

 private:
  void open(const Link& link, const std::optional<std::string>& record,
            const std::string& language) {
    if (std::ranges::count(link, "puzzle", &Link::value_type::first) > 0) {
      shown_ = PagePuzzle(link, language);
    } else {
      shown_ = PageGame(open_link(link, record, language, registry_), ++game_count_);
    }
  }

  /// A record says what it is, and anything else is tried as a puzzle.
  json::value read_file(const std::string& bytes) const {
    if (detail::name_key(detail::decode_text(bytes)).find("sixgames") == std::string::npos) {
      try {
        return {{"link", json::value_from(link_to_puzzle(battleship::Puzzle::parse(bytes)))}};
      } catch (const ParseError& error) {
        throw ParseError(detail::concat("it is no match record, and as a puzzle: ", error.what()));
      }
    }
    const Match match = Match::from_record(bytes, registry_, deadline());
    Link link = link_to_start(match);
    // The person takes the side to move, so that no engine adds to the record unasked.
    if (!match.is_over() && match.to_move() == 1) link.emplace_back("side", "1");
    link.emplace_back("moves", moves_in_link(match, false));
    return {{"link", json::value_from(link)}, {"record", match.record()}};
  }

  Registry registry_ = Registry::builtin();
  Searches searches_{registry_};
  std::optional<std::variant<PageGame, PagePuzzle>> shown_;
  int game_count_ = 0;
};

json::value reply_or_error(const char* request) {
  try {
    static Module module;
    return module.reply_to(json::parse(request));
  } catch (const Stopped&) {
    return {{"error", "it takes too long to set up"}};
  } catch (const std::bad_alloc&) {
    return {{"error", "it needs more memory than the page has"}};
  } catch (const std::exception& error) {
    return {{"error",
             boost::replace_all_copy(std::string(error.what()), "load_all reads a file of many",
                                     "the page takes one at a time")}};
  }
}

}  // namespace

}  // namespace games::web

/// The reply lasts until the next call.
extern "C" const char* sixgames_reply_to(const char* request) {
  static std::string reply;
  reply = boost::json::serialize(games::web::reply_or_error(request));
  return reply.c_str();
}
