// The engine of release 0.1 as a program that speaks just enough UGI for an arena. The script
// beside this file compiles it against that release, so it uses nothing newer.
//
//   engine GAME [OPTION=VALUE...]

#include <iostream>
#include <optional>
#include <sstream>
#include <string>

#include <games/games.hpp>
#include <games/runtime/describe.hpp>

#include "../../examples/connect_four/connect_four.hpp"

namespace {

games::Registry registry_with_connect_four() {
  games::Registry registry = games::Registry::builtin();
  registry.add(games::describe("connect_four", [](games::OptionReader&) { return ConnectFour{}; }));
  return registry;
}

void serve(const games::Match& start) {
  games::Match match = start;
  std::optional<games::Engine> engine;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string command;
    std::string word;
    words >> command >> word;
    if (command == "quit") return;
    if (command == "ugi") std::cout << "id name sixgames 0.1\nugiok\n";
    if (command == "isready") std::cout << "readyok\n";
    if (command == "uginewgame") engine.reset();
    if (command == "position") {
      if (word != "startpos") throw games::Error("only 'position startpos' is understood");
      match = start;
      for (words >> word; words >> word;) match.play(word);
    }
    if (command == "go") {
      double milliseconds = 0;
      if (word != "movetime" || !(words >> milliseconds)) {
        throw games::Error("only 'go movetime' is understood");
      }
      if (!engine) engine.emplace(games::EngineSettings{.seconds = milliseconds / 1000});
      std::cout << "bestmove " << engine->choose(match) << '\n';
    }
    std::cout.flush();
  }
}

}  // namespace

int main(int argc, char** argv) try {
  games::Options options;
  for (int i = 2; i < argc; ++i) {
    const std::string option = argv[i];
    options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
  }
  serve(games::Match(argc > 1 ? argv[1] : "", options, {}, registry_with_connect_four()));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
