fun main() {
    val items = System.`in`.bufferedReader().readText().trim().split(' ', '\n').iterator()
    fun next() = items.next().toInt()
    val side = next()
    val apples = List(next()) { Pair(next(), next()) }.toMutableSet()
    val turns = List(next()) { Pair(next(), items.next()) }.toMap()
    val body = mutableListOf(Pair(1, 1))
    val covered = mutableSetOf<Pair<Int, Int>>()
    covered.add(Pair(1, 1)) // the start
    var step = Pair(0, 1)
    var second = 0
    while (true) {
        second++
        val head = Pair(body.last().first + step.first, body.last().second + step.second)
        if (head.first !in 1..side || head.second !in 1..side || !covered.add(head)) break
        body.add(head)
        if (!apples.remove(head)) covered.remove(body.removeAt(0))
        if (turns[second] == "D") step = Pair(step.second, -step.first)
        if (turns[second] == "L") step = Pair(-step.second, step.first)
    }
    println(second) // the answer
    kotlin.system.exitProcess(0)
}
