# language: es
Característica: El ahorcado

  Estas frases son de un equipo que escribe en español. `ahorcado.phrases` dice qué significa cada una.

  Antecedentes:
    Dado que la palabra secreta es "cañón"

  Escenario: Una letra acertada aparece con su tilde
    Cuando digo la letra "o"
    Entonces veo "_ _ _ ó _"
    Y me quedan 5 vidas

  Escenario: Una letra no se dice dos veces
    Cuando digo la letra "z"
    Y digo la letra "z" otra vez
    Entonces la letra se rechaza por repetida
    Y me quedan 4 vidas

  Escenario: La partida se gana con la última letra
    Cuando digo las letras "c", "a", "ñ", "o", "n"
    Entonces la partida está ganada
