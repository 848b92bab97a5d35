// The module's one function, which answers a request in JSON with a reply in JSON.

#include <new>

#include <boost/algorithm/hex.hpp>
#include <boost/json/src.hpp>

#include <games/runtime/web.hpp>

#include "catalogue.hpp"
#include "page_game.hpp"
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
    if (kind == "catalogue") return {{"games", catalogue(registry_, member(value, "language"))}};
    if (kind == "read_record") return read_record(json::value_to<std::string>(value));
    if (kind == "open") {
      game_ = PageGame(open_link(member<Link>(value, "link"), optional_member(value, "record"),
                                 member(value, "language"), registry_),
                       ++game_count_);
    } else {
      game_.value().obey(kind, value);
    }
    return game_.value().screen();
  }

 private:
  /// The file comes as hexadecimal digits, since it may be in any encoding.
  json::value read_record(const std::string& digits) const {
    const Match match = Match::from_record(boost::algorithm::unhex(digits), registry_);
    Link link = link_to_start(match);
    // The person takes the side to move, so that no engine adds to the record unasked.
    if (!match.is_over() && match.to_move() == 1) link.emplace_back("side", "1");
    link.emplace_back("moves", moves_in_link(match, false));
    return {{"link", json::value_from(link)}, {"record", match.record()}};
  }

  Registry registry_ = Registry::builtin();
  Searches searches_{registry_};
  std::optional<PageGame> game_;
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
    return {{"error", error.what()}};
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
