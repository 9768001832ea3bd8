#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
    map<string, string> book;
    int n, q;
    cin >> n;
    for (int i = 0; i < n; i++) {
        string word, meaning;
        cin >> word >> meaning;
        book[word] = meaning;
    }
    cin >> q;
    for (int i = 0; i < q; i++) {
        string word;
        cin >> word;
        if (book.count(word) > 0) {
            cout << book[word] << endl;
        } else {
            cout << "?" << endl;
        }
    }
}
