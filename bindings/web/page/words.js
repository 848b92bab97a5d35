// The page's own words. Those of the games and of the board come from the library.

const RUSSIAN = {
  Analysis: "Анализ",
  "Analysing…": "Анализируем…",
  Cancel: "Отмена",
  "Choose a game": "Выберите игру",
  "Copy link": "Ссылка",
  Engine: "Движок",
  "First position": "Начальная позиция",
  Hint: "Подсказка",
  "Latest position": "Последняя позиция",
  Level: "Уровень",
  "Moves shown": "Показано ходов",
  "New game": "Новая партия",
  "No moves yet": "Ходов пока нет",
  "Nothing to analyse here. Step back to a move.": "Здесь нечего анализировать. Вернитесь к ходу.",
  "Open a record": "Открыть запись",
  Opponent: "Соперник",
  Options: "Параметры",
  Play: "Играть",
  "Play the engine at five levels, or a friend at the same screen.":
    "Играйте с движком на пяти уровнях или с другом за одним экраном.",
  Resign: "Сдаться",
  Rules: "Правила",
  Save: "Сохранить",
  "Second person": "Человек рядом",
  "Step back": "Ход назад",
  "Step forward": "Ход вперёд",
  "The link is copied.": "Ссылка скопирована.",
  "The link is in the address bar.": "Ссылка — в адресной строке.",
  "The page cannot run": "Страница не может работать",
  "This file cannot be opened": "Не удалось открыть файл",
  "This game cannot be set up": "Не удалось начать партию",
  "This link cannot be opened": "Не удалось открыть ссылку",
  Undo: "Вернуть ход",
  "You play": "Вы играете",
  "it is too large to be a record": "он слишком велик для записи партии",
  no: "нет",
  yes: "да",
};

export const LANGUAGES = { en: "English", ru: "Русский" };

export const wordsIn = (language) => (english) =>
  (language === "ru" && RUSSIAN[english]) || english;
