// The page's own words. Those of the games and of the board come from the library.

const RUSSIAN = {
  "A number counts the ship cells around it, as in Minesweeper.":
    "Число показывает, сколько палуб вокруг клетки, как в «Сапёре».",
  "A puzz.link address, a Boats ID, or a grid as text.":
    "Адрес с puzz.link, код из Boats или поле в виде текста.",
  "Adviser for a game on paper": "Советчик для игры на бумаге",
  "Analysing…": "Анализируем…",
  Analysis: "Анализ",
  "As in a magazine, but a hard puzzle hides some of the tallies.":
    "Как в журнале, но в трудной задаче часть чисел скрыта.",
  "Battleship puzzle": "Головоломка «Морской бой»",
  Cancel: "Отмена",
  "Choose a game": "Выберите игру",
  Copied: "Скопировано",
  "Copy link": "Копировать ссылку",
  "Copy the address": "Скопируйте адрес",
  Easy: "Лёгкая",
  Engine: "Движок",
  "Every row and column has a tally of its ship cells.":
    "У каждой строки и каждого столбца указано число палуб.",
  "First position": "Начальная позиция",
  Grade: "Сложность",
  Hard: "Трудная",
  Hint: "Подсказка",
  "How to solve it": "Как решать",
  "it is too large to be a record": "он слишком велик для записи партии",
  Kind: "Вид",
  "Latest position": "Последняя позиция",
  Level: "Уровень",
  "Level, from weakest to strongest": "Уровень, от слабого к сильному",
  Magazine: "Журнал",
  "Mark the ships": "Отмечать корабли",
  Medium: "Средняя",
  "Moves shown": "Показано ходов",
  "New game": "Новая партия",
  "New puzzle": "Новая задача",
  no: "нет",
  "No moves yet": "Ходов пока нет",
  "Nothing to analyse here. Step back to a move.": "Здесь нечего анализировать. Вернитесь к ходу.",
  Numbers: "Числа",
  "On your own": "Без соперника",
  "Open a file": "Открыть файл",
  Opponent: "Соперник",
  Options: "Параметры",
  "Paste a game in progress": "Вставить начатую партию",
  "Paste a puzzle instead": "Вставить свою задачу",
  Play: "Играть",
  "Play again": "Ещё раз",
  "Play the engine at five levels, or a friend at the same screen.":
    "Играйте с движком на пяти уровнях или с другом за одним экраном.",
  Resign: "Сдаться",
  Rules: "Правила",
  Save: "Сохранить",
  "Second person": "Друг",
  "Setting up…": "Готовим…",
  "Shoot, and never miss": "Стрелять без промаха",
  Size: "Размер",
  "Step back": "Ход назад",
  "Step forward": "Ход вперёд",
  Tallies: "Суммы",
  "That did not work": "Не получилось",
  "The page cannot run": "Страница не может работать",
  "This cannot be set up": "Не удалось начать",
  "This file cannot be opened": "Не удалось открыть файл",
  "This link cannot be opened": "Не удалось открыть ссылку",
  Undo: "Вернуть ход",
  yes: "да",
  "You play": "Ваша сторона",
  "You play Battleship with someone on paper. The engine proposes your shots, and you tell it the answers.":
    "Вы играете с кем-то в морской бой на бумаге. Движок предлагает выстрелы, а вы сообщаете ему ответы.",
};

export const LANGUAGES = { en: "English", ru: "Русский" };

export const wordsIn = (language) => (english) =>
  (language === "ru" && RUSSIAN[english]) || english;
