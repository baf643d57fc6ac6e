import { expect, test } from 'vitest'
import { threadKeyOf } from '../../src/play/talk/threads.js'

/** Each string lists the addresses of one thread. */
const THREADS = [
  'viewtopic.php?id=12 viewtopic.php?id=12&p=2#p77 viewtopic.php?f=2&t=12&start=20&sid=ab viewtopic.php?t=12',
  'viewtopic.php?id=120 viewtopic.php?t=120&p=12',
  'viewtopic.php?p=12',
  'viewtopic.php?pid=12',
  'viewtopic.php?pid=13',
  `mybb/showthread.php?tid=12 mybb/thread-12.html mybb/thread-12-page-2.html
    mybb/thread-12-post-5.html#pid5 mybb/thread-12-lastpost.html
    mybb/showthread.php?action=lastpost&tid=12 mybb/archive/index.php?thread-12.html`,
  'showthread.php?tid=13 thread-13-page-2.html showthread.php?13-Title/page2',
  'index.php?topic=14.0 index.php?topic=14.msg7 ?showtopic=14&st=20 topic/14-title/page/2/',
  'threads/title.15/ threads/renamed.15/page-2 index.php?threads/title.15/',
  't/title/16 t/renamed/16/7 t/16 t/16/7',
  'club/games club/games/ club/games?page=2 club/games/page/2',
  'club/other',
].map((line) => line.split(/\s+/))
const keyOf = (path) => threadKeyOf(`https://forum.example/${path}`)

test.each(THREADS)('%s has one key, however it is addressed', (first, ...others) => {
  expect(others.map(keyOf)).toEqual(others.map(() => keyOf(first)))
  expect(threadKeyOf(`http://www.forum.example/${first}`)).toBe(keyOf(first))
})

test('other threads and other forums have other keys', () => {
  const keys = [
    ...THREADS.map(([first]) => keyOf(first)),
    threadKeyOf('https://other.example/viewtopic.php?id=12'),
  ]
  expect(new Set(keys).size).toBe(keys.length)
})
